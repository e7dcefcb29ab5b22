import { createQueryClient, GlobalStyle } from '@phishdown/sdk';
import { QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { Layout } from './chrome/Layout';
import { ConfigGate } from './host/ConfigGate';
import { ShellHost } from './host/ShellHost';
import { AppRoutes } from './pages/AppRoutes';

export function App(): ReactElement {
  const [queryClient] = useState(createQueryClient);
  return (
    <QueryClientProvider client={queryClient}>
      <GlobalStyle />
      <BrowserRouter>
        <ConfigGate>
          {(config) => (
            <ShellHost config={config}>
              <Layout>
                <AppRoutes />
              </Layout>
            </ShellHost>
          )}
        </ConfigGate>
      </BrowserRouter>
    </QueryClientProvider>
  );
}
