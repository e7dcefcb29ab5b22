// The entry of a remote's development page. No production build imports this folder.
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { createQueryClient } from '../api/query-client';
import { GlobalStyle } from '../theme/GlobalStyle';
import type { Modules } from './Slot';
import { StandaloneHost } from './StandaloneHost';

export function start(name: string, modules: Modules): void {
  document.title = name;
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <QueryClientProvider client={createQueryClient()}>
        <GlobalStyle />
        <BrowserRouter>
          <StandaloneHost name={name} modules={modules} />
        </BrowserRouter>
      </QueryClientProvider>
    </StrictMode>,
  );
}
