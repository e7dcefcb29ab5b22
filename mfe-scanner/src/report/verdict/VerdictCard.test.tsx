import { colorOf, pulses } from '@phishdown/sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import { completedScan, domainInfo } from '../../testing/fixtures';
import { inRegion, region, showReport } from '../../testing/report';
import { withinVerdict } from './wording';

test.each([
  ['malicious', 'Threat Detected'],
  ['suspicious', 'Suspicious'],
  ['inconclusive', 'Could Not Assess'],
  ['clean', 'Site Clean'],
])('the verdict %s reads %p, and is announced', async (verdict, pill) => {
  await showReport({ verdict });
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(pill);
  await waitFor(() =>
    expect(screen.getByRole('status')).toHaveTextContent(
      `Verdict: ${pill}. ${completedScan.summary}`,
    ),
  );
});

test('opens with why, what to do, the level, the score and the target', async () => {
  await showReport();
  for (const text of [completedScan.summary, 'What to do:', 'CRITICAL', completedScan.url]) {
    expect(region('Verdict')).toHaveTextContent(text);
  }
  expect(inRegion('Verdict').getByRole('img')).toHaveAccessibleName(
    'Malicious score: 80 out of 100',
  );
});

test.each([
  [75, 'red'],
  [74, 'orange'],
  [50, 'orange'],
  [49, 'yellow'],
  [25, 'yellow'],
  [24, 'green'],
])('the dial at %i is %s', async (maliciousScore, tone) => {
  await showReport({ maliciousScore, verdict: maliciousScore < 50 ? 'suspicious' : 'malicious' });
  expect(colorOf(inRegion('Verdict').getByText(maliciousScore))).toBe(`var(--pd-${tone})`);
});

test.each([null, 'from_the_future'])('the level %p reads UNKNOWN', async (threatLevel) => {
  await showReport({ threatLevel });
  expect(screen.getByTitle('Threat level')).toHaveTextContent('UNKNOWN');
  expect(pulses(screen.getByTitle('Threat level'))).toBe(false);
});

test('an inconclusive scan names its cause, and its low score is not green', async () => {
  const cause = { code: 'timeout', message: 'The page did not load in time.' };
  await showReport({ verdict: 'inconclusive', cause });
  expect(region('Verdict')).toHaveTextContent(`Cause: ${cause.message}`);
  expect(withinVerdict('green', { verdict: 'inconclusive' })).toBe('neutral');
  expect(withinVerdict('green', { verdict: 'clean' })).toBe('green');
});

test.each([
  ['inconclusive', true],
  ['clean', false],
])('the low score of a scan that is %s is marked as incomplete: %p', async (verdict, isMarked) => {
  await showReport({ verdict, maliciousScore: 0 });
  expect(inRegion('Verdict').queryByText('Incomplete') !== null).toBe(isMarked);
});

test('the scanned page’s title is shown, but never lent to our own page', async () => {
  await showReport();
  expect(region('Verdict')).toHaveTextContent(domainInfo.pageTitle);
  expect(document.title).toBe('Threat Detected · Scan #7 · PhishDown');
  expect(document.querySelector('meta[name=robots]')).toHaveAttribute('content', 'noindex');
});

test('a page that was not seen is not given as the cause of a malicious verdict', async () => {
  const cause = { code: 'timeout', message: 'The page did not load in time.' };
  await showReport({ verdict: 'malicious', cause });
  expect(region('Verdict')).toHaveTextContent(`Page not seen: ${cause.message}`);
});

test.each([
  ['name', true],
  ['list', false],
])('an unseen threat with a %s finding rests on its address alone: %p', async (group, isAlone) => {
  await showReport({
    cause: { code: 'no_dns', message: 'It has no address in DNS.' },
    threatIndicators: [{ ...completedScan.threatIndicators[0], group }],
  });
  const text = region('Verdict').textContent;
  expect(text.includes('rests on how the address is written')).toBe(isAlone);
  expect(text.includes('97% confidence')).toBe(!isAlone);
});

test.each([
  ['inconclusive', 'download', 'Open it only if you expected it'],
  ['inconclusive', 'no_dns', 'This link leads nowhere'],
  ['inconclusive', 'timeout', 'Rescan later'],
  ['inconclusive', 'gate', 'we did not get past that'],
  ['inconclusive', 'private_gate', 'Let the scanner go on'],
  ['inconclusive', 'placeholder', 'Only a stand-in page'],
  ['inconclusive', 'opens_app', 'This link opens an app'],
  ['inconclusive', 'unsafe_port', 'Browsers refuse'],
  ['inconclusive', 'partly_read', 'only part of this page'],
  ['inconclusive', 'qr_code', 'Do not point your camera at it'],
  ['malicious', 'download', 'Do not open this link'],
])('a verdict of %s with the cause %s advises %p', async (verdict, code, advice) => {
  await showReport({ verdict, cause: { code, message: 'Not seen.' } });
  expect(region('Verdict')).toHaveTextContent(advice);
});

test.each([
  ['inconclusive', 'low', 'UNKNOWN'],
  ['inconclusive', 'medium', 'MEDIUM'],
  ['clean', 'low', 'LOW'],
])('a verdict of %s at the level %s wears %s', async (verdict, threatLevel, badge) => {
  await showReport({ verdict, threatLevel });
  expect(screen.getByTitle('Threat level')).toHaveTextContent(badge);
});
