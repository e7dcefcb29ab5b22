import { fakeSession, problem } from '@phishdown/sdk/testing';
import { fireEvent, screen, within } from '@testing-library/react';
import { press, settle, showApp } from '../testing/app';

jest.mock('@module-federation/enhanced/runtime', () => ({
  loadRemote: jest.fn(),
  registerRemotes: jest.fn(),
}));

const teamBar = () => screen.queryByRole('navigation', { name: 'Team' });

test.each([
  ['scanner', ['/search', '/campaigns', '/batches']],
  ['analyst', ['/search', '/campaigns', '/batches', '/review', '/brands']],
  ['admin', ['/search', '/campaigns', '/batches', '/review', '/brands', '/keys', '/webhooks']],
])('the %s is shown %p', async (role, paths) => {
  await showApp('/', { routes: fakeSession(role).routes });
  const links = within(teamBar()).getAllByRole('link');
  expect(links.map((link) => link.pathname)).toEqual(paths);
  expect(teamBar()).toHaveTextContent(`The ${role}`);
  expect(screen.queryByRole('link', { name: 'Sign In' })).toBeNull();
});

test('the footer leads to signing in, which leads home, and Sign Out undoes it', async () => {
  await showApp('/threat-feed', { routes: fakeSession().routes });
  expect(teamBar()).toBeNull();
  await press('Sign In', 'link');
  fireEvent.change(screen.getByLabelText(/API Key/), { target: { value: 'admin' } });
  await press('Sign In');
  await settle();
  expect(location.pathname).toBe('/');
  await press('Sign Out');
  expect(teamBar()).toBeNull();
  expect(screen.getByText('scanner/ScanForm')).toBeVisible();
});

test.each([401, 503])("a %i for the session leaves a visitor's page alone", async (status) => {
  const check = jest.fn(() => problem(status, 'refused', 'No.'));
  await showApp('/', { routes: { 'GET /api/session': check } });
  expect(screen.getByText('scanner/ScanForm')).toBeVisible();
  expect(screen.queryByRole('alert')).toBeNull();
  expect(check).toHaveBeenCalledTimes(1);
});
