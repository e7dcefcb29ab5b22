import { fakeSession, reply } from '@phishdown/sdk/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { completedScan } from '../../testing/fixtures';
import { inRegion, region, showReport } from '../../testing/report';

const decidedAt = '2026-03-01T10:00:00.000Z';
const cleared = {
  verdict: 'clean',
  scamKind: null,
  scamAsks: [],
  summary: 'A person reviewed this page and found it clean.',
  maliciousScore: 95,
  threatLevel: 'critical',
  domainInfo: { ...completedScan.domainInfo, isInPhishingList: true, phishingLists: ['A list'] },
  review: {
    by: 'analyst',
    verdict: 'clean',
    scope: 'page',
    decidedAt,
    machineVerdict: 'malicious',
    machineSummary: 'It imitates a bank.',
  },
};
const stored = {
  id: 3,
  scanId: 7,
  verdict: 'clean',
  scope: 'host',
  target: 'shop.example',
  isPrivate: false,
  note: null,
  analyst: 'Ann',
  state: 'standing',
  decidedAt,
  lapsesAt: null,
  endedAt: null,
};

test('a visitor is told that a person decided, and nothing on the report contradicts that', async () => {
  await showReport(cleared, { routes: fakeSession().routes });
  expect(region('Verdict')).toHaveTextContent(/Site Clean.*Decided by a person/);
  expect(region('Verdict')).toHaveTextContent('took it for a threat, with a score of 95');
  expect(region('Verdict')).not.toHaveTextContent(/CRITICAL|confidence/);
  expect(screen.queryByText(/confirmed as a phishing site/)).toBeNull();
  expect(screen.queryByRole('button', { name: 'Mark Clean' })).toBeNull();
});

test('an analyst reads what will happen before giving a verdict', async () => {
  const sent = [];
  const choices = ['page', 'host'].map((scope) => ({
    verdict: 'clean',
    scope,
    target: 'shop.example',
    effects: [`It clears the ${scope}.`],
    limits: [],
  }));
  const routes = {
    ...fakeSession('analyst').routes,
    'GET /api/operator/scans/7/review': () => reply(200, { choices }),
    'POST /api/operator/scans/7/review': ({ body }) => {
      sent.push(JSON.parse(body));
      return reply(200, { ...stored, effects: [], limits: [] });
    },
  };
  await showReport({}, { routes });
  await userEvent.click(await screen.findByRole('button', { name: 'Mark Clean' }));
  const dialog = within(screen.getByRole('dialog'));
  await userEvent.click(dialog.getByLabelText('The whole host'));
  expect(await dialog.findByText('It clears the host.')).toBeVisible();
  await userEvent.type(dialog.getByLabelText(/Note/), 'Ours');
  await userEvent.click(dialog.getByRole('button', { name: 'Mark Clean' }));
  await waitFor(() => expect(sent).toEqual([{ verdict: 'clean', scope: 'host', note: 'Ours' }]));
});

test('an analyst sees the note as text, and can undo the verdict', async () => {
  const undo = jest.fn(() => reply(200, { ...stored, state: 'undone' }));
  const review = {
    ...cleared.review,
    id: 3,
    analyst: 'Ann',
    note: '<b>Ours</b>',
    state: 'standing',
  };
  const routes = { ...fakeSession('analyst').routes, 'POST /api/operator/reviews/3/undo': undo };
  await showReport({ ...cleared, review }, { routes });
  await userEvent.click(await screen.findByRole('button', { name: 'Undo' }));
  expect(screen.getByText(/<b>Ours<\/b>/)).toBeInTheDocument();
  await userEvent.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Undo' }));
  await waitFor(() => expect(undo).toHaveBeenCalledTimes(1));
});

test('a copy of a taught brand is shown beside the original', async () => {
  const original = {
    brand: 'Fenwick Bank',
    host: 'fenwick.example',
    screenshotUrl: '/api/real.jpg',
    logoUrl: null,
  };
  await showReport({ original });
  const pair = inRegion('The Copy Beside the Original');
  expect(pair.getByAltText('The real page of Fenwick Bank')).toHaveAttribute(
    'src',
    '/api/real.jpg',
  );
  expect(pair.getByText('fenwick.example')).toBeVisible();
});
