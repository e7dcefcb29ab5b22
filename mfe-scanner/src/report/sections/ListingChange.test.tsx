import { screen } from '@testing-library/react';
import { domainInfo } from '../../testing/fixtures';
import { showReport } from '../../testing/report';

const listed = { ...domainInfo, isInPhishingList: true, phishingLists: ['List A'] };
const banner = () => screen.queryByText('This site is confirmed as a phishing site');

test.each([
  ['appeal_approved', /An appeal for this site has been approved/],
  ['delisted', /have dropped it/],
])('after %s, a report stops confirming the listing', async (listingChange, words) => {
  await showReport({ domainInfo: listed, listingChange });
  expect(screen.getByText(words)).toBeVisible();
  expect(banner()).toBeNull();
});

test('while the listing stands, so does the banner', async () => {
  await showReport({ domainInfo: listed });
  expect(banner()).toBeVisible();
  expect(screen.queryByText('This link is no longer listed')).toBeNull();
});
