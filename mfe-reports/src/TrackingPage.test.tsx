import { renderRemote } from '@phishdown/sdk/testing';
import { screen } from '@testing-library/react';
import TrackingPage from './exposed/TrackingPage';

test('says that it cannot look a report up', () => {
  const { container } = renderRemote(TrackingPage, { reportId: 'PD-2026-000001' });
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('REPORT TRACKING');
  expect(container).toHaveTextContent('cannot look up PD-2026-000001');
});
