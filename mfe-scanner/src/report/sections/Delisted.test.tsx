import { problem, reply } from '@phishdown/sdk/testing';
import { act, screen } from '@testing-library/react';
import { completedScan, domainInfo, hostOf } from '../../testing/fixtures';
import { showReport } from '../../testing/report';

const LAST_HOP = 'https://shop.example/';
const checkOf = (url) => `GET /api/check?url=${encodeURIComponent(url)}`;
const answer = (listed) => () => reply(200, { url: 'x', listed, matches: [] });
const hop = (url) => ({ url, kind: 'http', host: hostOf('shop.example'), status: 200 });
const banner = () => screen.queryByText('This site is confirmed as a phishing site');

async function showListed(firstHop, changes = {}) {
  const { fetch } = await showReport(
    {
      domainInfo: { ...domainInfo, isInPhishingList: true, phishingLists: ['List A'] },
      redirects: [...completedScan.redirects, hop(LAST_HOP)],
      ...changes,
    },
    { routes: { [checkOf(LAST_HOP)]: answer(false), [checkOf(completedScan.url)]: firstHop } },
  );
  await act(() => new Promise((resolve) => setTimeout(resolve, 50)));
  return fetch.mock.calls.filter(([url]) => url.includes('/api/check'));
}

test('a report stops confirming a listing that has gone', async () => {
  await showListed(answer(false));
  expect(await screen.findByText('This link is no longer listed')).toBeVisible();
  expect(banner()).toBeNull();
});

test.each([
  ['one hop is still listed', answer(true)],
  ['a check fails', () => problem(503, 'down', 'Try later.')],
])('the banner stays when %s', async (_name, firstHop) => {
  expect(await showListed(firstHop)).toHaveLength(2);
  expect(banner()).toBeVisible();
});

test.each([
  ['a private scan', { visibility: 'private' }],
  ['a masked path', { redirects: [hop('https://shop.example/***/a')] }],
  ['views that differ', { cloaking: { ...completedScan.cloaking, viewsDiffer: true } }],
  ['a link that was not listed', { domainInfo }],
])('nothing is asked about %s', async (_name, changes) => {
  expect(await showListed(answer(false), changes)).toEqual([]);
});
