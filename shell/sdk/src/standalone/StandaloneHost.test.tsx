import { QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { createQueryClient } from '../api/query-client';
import { fakeSession, mockApi, problem, reply, testConfig } from '../testing';
import { StandaloneHost } from './StandaloneHost';

function TrackingPage({ host, reportId, accessKey }) {
  const target = { url: 'https://bad.example/' };
  return (
    <>
      <p>
        Tracking {reportId} with {accessKey}
      </p>
      <button onClick={() => host.requestTakedown(target)}>Takedown</button>
      <button onClick={() => host.requestAppeal(target)}>Appeal</button>
      <button onClick={() => host.toast({ title: 'Done', description: 'All of it.' })}>
        Toast
      </button>
    </>
  );
}

const modules = {
  'reports/TrackingPage': { Component: TrackingPage },
  'reports/TakedownDialog': { Component: ({ target }) => <p>Take down {target.url}</p> },
};

function show(path, config = () => reply(200, testConfig)) {
  mockApi({ 'GET /config.json': config, ...fakeSession().routes });
  render(
    <QueryClientProvider client={createQueryClient()}>
      <MemoryRouter initialEntries={[path]}>
        <StandaloneHost name="reports" modules={modules} />
      </MemoryRouter>
    </QueryClientProvider>,
  );
}

const press = async (name, role = 'button') =>
  fireEvent.click(await screen.findByRole(role, { name }));

test('links to its own pages, and shows them at the shell’s addresses', async () => {
  show('/track/PD-1?key=k1');
  expect(await screen.findByText('Tracking PD-1 with k1')).toBeVisible();
  expect(screen.getAllByRole('link').map((link) => link.pathname)).toEqual([
    '/',
    '/reports',
    '/sign-in',
  ]);
});

test.each(['/threat-feed', '/nowhere'])('%s is not in this remote', async (path) => {
  show(path);
  expect(await screen.findByRole('heading', { name: 'Not in this remote' })).toBeVisible();
});

test('signs in and out without the shell', async () => {
  show('/reports');
  await press('Sign In', 'link');
  fireEvent.change(await screen.findByLabelText(/API Key/), { target: { value: 'admin' } });
  await press('Sign In');
  expect(await screen.findByText('The admin')).toBeVisible();
  await press('Sign Out');
  expect(await screen.findByRole('link', { name: 'Sign In' })).toBeVisible();
});

test('a dialog closes with the page that asked for it', async () => {
  show('/reports');
  await press('Takedown');
  expect(screen.getByText('Take down https://bad.example/')).toBeVisible();
  await press('reports, stand-alone', 'link');
  expect(screen.queryByText(/^Take down/)).toBeNull();
});

test('shows toasts, and names a dialog that is another remote’s', async () => {
  show('/reports');
  await press('Toast');
  expect(screen.getByRole('status')).toHaveTextContent('DoneAll of it.');
  await press('Appeal');
  expect(screen.getByRole('dialog')).toHaveTextContent('threatFeed/AppealDialog');
  await press('Close');
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('says when no BFF answers, and tries again', async () => {
  show(
    '/reports',
    jest.fn(() => reply(200, testConfig)).mockReturnValueOnce(problem(504, 'down', 'No answer.')),
  );
  expect(await screen.findByRole('alert')).toHaveTextContent('504: No answer.');
  await press('Retry');
  expect(await screen.findByText(/^Tracking/)).toBeVisible();
});
