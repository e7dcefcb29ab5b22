import { act, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { inRegion, region, showReport } from '../../testing/report';

const CARD_SCAM = { scamKind: 'payment_phishing', scamAsks: ['card', 'one_time_code'] };
const deeds = () =>
  inRegion('Verdict')
    .queryAllByText(/^If you already/)
    .map(({ textContent }) => textContent);

test('names the scam, and offers help for each thing that this page asks for', async () => {
  await showReport(CARD_SCAM);
  expect(region('Verdict')).toHaveTextContent(/Card or payment phishing.*What to do: Do not pay/);
  expect(deeds()).toEqual([
    'If you already typed card details',
    'If you already typed a one-time code',
  ]);
  await waitFor(() =>
    expect(screen.getByRole('status')).toHaveTextContent('Card or payment phishing.'),
  );

  expect(screen.getByText(/Freeze the card/)).not.toBeVisible();
  await userEvent.click(screen.getByText('If you already typed card details'));
  expect(screen.getByText(/Freeze the card/)).toBeVisible();
  expect(region('Verdict')).not.toHaveTextContent(/may be honest|Unless you can confirm/);
});

test('doubts itself when the page is only suspicious', async () => {
  await showReport({ ...CARD_SCAM, verdict: 'suspicious' });
  expect(region('Verdict')).toHaveTextContent(
    /Possible card or payment phishing.*may be honest.*Unless you can confirm/,
  );
});

test('unfolds the help on paper', async () => {
  await showReport(CARD_SCAM);
  act(() => void window.dispatchEvent(new Event('beforeprint')));
  expect(screen.getByText(/Freeze the card/)).toBeVisible();
});

test.each([null, undefined, 'from_the_future'])(
  'gives the general advice when the kind is %p',
  async (scamKind) => {
    await showReport({ scamKind, scamAsks: ['from_the_future'] });
    expect(region('Verdict')).toHaveTextContent('What to do: Do not open this link.');
    expect(deeds()).toEqual([]);
  },
);
