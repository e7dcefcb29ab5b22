import { BAKERY } from '../../bff/lab/sites/honest';
import { useStack } from '../../bff/testing/stack';
import { settled } from '../../bff/testing/vendors';
import { isLoadedImage, useVisitor } from './browser';

const stack = useStack((lab) => lab.vendorSettings);
const visitor = useVisitor(stack);
const region = (name) => visitor.page.getByRole('region', { name, exact: true });

test('a cloaked scam shows both views side by side, also in a private report', async () => {
  const { id, accessKey } = await stack.visit('https://redelivery-notice.example/', {
    visibility: 'private',
  });
  await visitor.open(`/scan/${id}?key=${accessKey}`);
  await visitor.heading('Threat Detected').waitFor();
  const views = region('What Each Visitor Saw');
  expect(await views.innerText()).toMatch(/Cloaking detected.*Down for maintenance.*DHL Delivery/s);
  const [desktop, phone] = await views.getByAltText(/^The page as shown/).all();
  expect([await isLoadedImage(desktop), await isLoadedImage(phone)]).toEqual([true, true]);
  const [left, right] = [await desktop.boundingBox(), await phone.boundingBox()];
  expect(right.x).toBeGreaterThan(left.x + left.width);
  expect(Math.abs(right.y - left.y)).toBeLessThan(10);
});

test('a report updates itself when the vendors answer', async () => {
  stack.serve('www.bakery.example', { '*': BAKERY }, { reputation: { engines: 11 } });
  stack.lab.urlscan.isBusy = stack.lab.virusTotal.isBusy = true;
  const scan = await stack.visit('https://www.bakery.example/');
  await visitor.open(`/scan/${scan.id}`);
  await visitor.heading('Site Clean').waitFor();
  const waiting = visitor.page.getByText('Still waiting for urlscan.io and VirusTotal');
  expect(await waiting.isVisible()).toBe(true);

  stack.lab.urlscan.isBusy = stack.lab.virusTotal.isBusy = false;
  const { urlscanUrl } = await settled(stack, scan);
  await visitor.heading('Threat Detected').waitFor();
  expect(
    await visitor.page.getByRole('link', { name: 'View urlscan.io Report' }).getAttribute('href'),
  ).toBe(urlscanUrl);
  expect(await region('Malware Check').innerText()).toMatch(/11.*90.*12\.2%/s);
  expect(await region('Vendor Detections').innerText()).toContain('And 2 more detection(s)...');
  expect(await waiting.count()).toBe(0);
});

test('in print, the findings may start on the first sheet and nothing trails the last panel', async () => {
  const { id } = await stack.visit('https://paypal-account-verify.example/signin');
  await visitor.open(`/scan/${id}`);
  await visitor.heading('Threat Detected').waitFor();
  await visitor.page.emulateMedia({ media: 'print' });
  const breaks = (name) => region(name).evaluate((panel) => getComputedStyle(panel).breakInside);
  expect([await breaks('Threat Analysis'), await breaks('Sources')]).toEqual(['auto', 'avoid']);
  const trailing = await visitor.page.getByRole('main').evaluate((main) => {
    const bottom = (element) => element.getBoundingClientRect().bottom;
    return bottom(main) - Math.max(...[...main.querySelectorAll('section')].map(bottom));
  });
  expect(trailing).toBeLessThan(1);
});
