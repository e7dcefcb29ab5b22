import { QueryClientProvider } from '@tanstack/react-query';
import { act, render, screen } from '@testing-library/react';
import { MemoryRouter, useLocation } from 'react-router-dom';
import { createQueryClient } from '../api/query-client';

export { mockApi, problem, reply } from './api';
export { FakeEventSource } from './event-source';
export { fakeSession } from './session';

export const testConfig = {
  apiBase: '',
  remotes: { scanner: '/scanner.json', threatFeed: '/feed.json', reports: '/reports.json' },
  brandTitle: 'PhishDown',
  notice: null,
  links: {
    main: 'https://main.example/',
    social: null,
    source: 'https://code.example/',
    bot: null,
    terms: 'https://main.example/terms',
  },
};

function Location() {
  const { pathname, search } = useLocation();
  return <div data-testid="location" data-path={pathname + search} />;
}

export const currentPath = () => screen.getByTestId('location').dataset.path;

/** Renders an exposed module as the shell would. */
export function renderRemote({ Component }, props = {}, path = '/') {
  const host = {
    apiBase: '',
    config: testConfig,
    toast: jest.fn(),
    requestTakedown: jest.fn(),
    requestAppeal: jest.fn(),
  };
  const queryClient = createQueryClient();
  const tree = (key) => (
    <QueryClientProvider client={queryClient}>
      <MemoryRouter initialEntries={[path]}>
        <Component key={key} host={host} {...props} />
        <Location />
      </MemoryRouter>
    </QueryClientProvider>
  );
  const view = render(tree('first'));
  // As when a visitor comes back to a page: the cache stays.
  const remount = () => view.rerender(tree('second'));
  return { host, remount, ...view };
}

/** Moves fake timers on, and lets React and pending promises follow. */
export const advance = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));

export const colorOf = (element) => getComputedStyle(element).color;

/** Whether something inside it is animated without end. */
export const pulses = (element) =>
  [...element.querySelectorAll('*')].some((child) =>
    getComputedStyle(child).animation.includes('infinite'),
  );
