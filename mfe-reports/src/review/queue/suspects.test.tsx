import { currentPath, reply } from '@phishdown/sdk/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { openCase, queued } from '../../testing/fixtures';
import { bodiesOf, confirm, page, press, QUEUE, showReview } from '../../testing/review';

const suspect = {
  ...queued,
  kind: 'suspect',
  id: '3',
  target: 'odd.example/login',
  score: 82,
  reportCount: null,
  scan: {
    id: 41,
    isPrivate: true,
    screenshotUrl: '/api/scan/41/screenshot',
    reason: 'It says <b>hello</b>.',
    whyNotConvicted: 'No rule found phishing.',
  },
};

async function show() {
  const open = jest.fn(() => reply(200, openCase));
  const dismiss = jest.fn(page([]));
  showReview({
    'GET /overview': () =>
      reply(200, { cases: 0, appeals: 0, held: 0, suspects: 1, canSendMail: true }),
    [QUEUE]: () => page(dismiss.mock.calls.length > 0 ? [] : [suspect])(),
    'POST /cases': open,
    'POST /suspects/3/dismiss': dismiss,
  });
  const link = await screen.findByRole('link', { name: /^Suspect page/ });
  return { open, link };
}

test('shows the evidence as text, links to the report, and is counted', async () => {
  const { link } = await show();
  expect(link).toHaveAttribute('href', '/scan/41');
  expect(link.closest('li')).toHaveTextContent(
    /82\/100 · private team scan.*It says <b>hello<\/b>.*Why not convicted: No rule found phishing/,
  );
  expect(screen.getByRole('link', { name: /^Queue/ })).toHaveTextContent('1 waiting');
  const picture = screen.getByRole('img', { name: /Screenshot/ });
  expect(picture.getAttribute('src')).toContain('/api/scan/41/screenshot');
  fireEvent.error(picture);
  expect(picture).not.toBeInTheDocument();
});

test('a opens a case, after asking, and goes to it', async () => {
  const { open } = await show();
  await userEvent.keyboard('ja');
  expect(open).not.toHaveBeenCalled();
  await confirm('Open a Case');
  await waitFor(() => expect(currentPath()).toContain('case=5'));
  expect(bodiesOf(open)).toEqual([{ scanId: 41 }]);
});

test.each([
  ['r', () => userEvent.keyboard('jr')],
  ['the button', () => press('Dismiss')],
])('%s dismisses it, after asking', async (_way, ask) => {
  await show();
  await ask();
  expect(screen.getByRole('dialog')).toHaveTextContent('30 days');
  await confirm('Dismiss');
  expect(await screen.findByText('Nothing needs you')).toBeVisible();
});
