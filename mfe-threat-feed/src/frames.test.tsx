import { mockApi, renderRemote } from '@phishdown/sdk/testing';
import { screen } from '@testing-library/react';
import FeedPage from './exposed/FeedPage';
import LiveIntelligence from './exposed/LiveIntelligence';

test.each([
  ['Threat Feed', FeedPage],
  ['Live Threat Intelligence', LiveIntelligence],
])('%s says that it is not available, with no figure and no request', (name, module) => {
  const fetch = mockApi({});
  const { container } = renderRemote(module);
  expect(screen.getByRole('heading', { name })).toBeVisible();
  expect(container).toHaveTextContent('Not available in this version');
  expect(container).not.toHaveTextContent(/\d/);
  expect(fetch).not.toHaveBeenCalled();
});

test('View All leads to /threats', () => {
  renderRemote(LiveIntelligence);
  expect(screen.getByRole('link', { name: 'View All' })).toHaveAttribute('href', '/threats');
});
