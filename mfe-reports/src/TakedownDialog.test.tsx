import { renderRemote } from '@phishdown/sdk/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import TakedownDialog from './exposed/TakedownDialog';

const target = { scan: { id: 7 }, url: 'https://bad.example/a?b=1', isPrivate: false };

test('shows the target, and offers the Safe Browsing form for it', async () => {
  const onClose = jest.fn();
  renderRemote(TakedownDialog, { target, onClose });
  expect(screen.getByRole('dialog', { name: 'Request Takedown' })).toHaveTextContent(target.url);
  const form = new URL(screen.getByRole('link').href);
  expect(form.hostname).toBe('safebrowsing.google.com');
  expect(form.searchParams.get('url')).toBe(target.url);
  await userEvent.click(screen.getByRole('button', { name: 'Cancel' }));
  expect(onClose).toHaveBeenCalled();
});

test('passes the address of a private scan to nobody', () => {
  renderRemote(TakedownDialog, { target: { ...target, isPrivate: true }, onClose: jest.fn() });
  expect(screen.getByText(/This scan is private/)).toBeVisible();
  expect(screen.queryByRole('link')).toBeNull();
});
