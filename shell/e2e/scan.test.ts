import { useStack } from '../../bff/testing/stack';
import { isLoadedImage, useVisitor } from './browser';

const stack = useStack();
const visitor = useVisitor(stack);
const region = (name) => visitor.region(name).innerText();
const screenshot = () => visitor.page.getByAltText('Screenshot of the scanned page').first();

test('an honest site goes from the form to a clean report with a screenshot', async () => {
  await visitor.scan(stack.lab.link('https://bakery.example/team/repo/'));
  await visitor.heading('Site Clean').waitFor();
  expect(visitor.page.url()).toMatch(/\/scan\/\d+$/);
  expect(await isLoadedImage(screenshot())).toBe(true);
  expect(await region('Contacted Hosts')).toContain('bakery.example');
  const tools = await visitor.page
    .getByRole('region', { name: 'Security Arsenal' })
    .getByRole('link')
    .evaluateAll((links) => links.map((link) => link.href));
  expect(tools).toHaveLength(10);
  expect(tools.filter((href) => !href.includes('bakery.example') || href.includes('repo'))).toEqual(
    [],
  );
});

test('a defanged phishing link goes from the form to an explained threat report', async () => {
  await visitor.scan(
    stack.lab.link('http://short.example/parcel').replace('http', 'hxxp').replace('.', '[.]'),
  );
  await visitor.heading('Threat Detected').waitFor();
  expect(await region('Verdict')).toContain('poses as DHL');
  expect(await region('Threat Analysis')).toContain('Card number');
  expect(await region('Redirect Chain')).toMatch(/short.*tracker.*gateway.*parcel-fee/s);
  expect(await isLoadedImage(screenshot())).toBe(true);
});

test('the screen is never blank on the way from the form to the report', async () => {
  await visitor.open('/');
  await visitor.page.getByLabel('Target URL').fill(stack.lab.link('https://bakery.example/'));
  const blankAt = await visitor.page.getByRole('main').evaluateHandle((main) => {
    const paths: string[] = [];
    new MutationObserver(() => {
      if (!main.textContent) paths.push(location.pathname);
    }).observe(main, { childList: true, subtree: true });
    return paths;
  });
  await visitor.page.keyboard.press('Enter');
  await visitor.heading('Site Clean').waitFor();
  await visitor.page.waitForURL(/\/scan\/\d+$/);
  expect(await blankAt.jsonValue()).toEqual([]);
});

test('a private report opens with its key, and not without', async () => {
  await visitor.scan(stack.lab.link('https://bakery.example/?token=abc123def456'));
  await visitor.heading('Site Clean').waitFor();
  expect(await visitor.page.getByRole('main').innerText()).toContain(
    'This scan is private because',
  );
  expect(await isLoadedImage(screenshot())).toBe(true);
  await visitor.open(new URL(visitor.page.url()).pathname);
  await visitor.heading('Scan Not Found').waitFor();
});

test.each([
  ['http://localhost/', 'Scan Failed', 'loopback'],
  ['http://no-such-name.example/', 'Could Not Assess', 'no address in DNS'],
])('%s ends as %s, with the cause', async (url, heading, cause) => {
  await visitor.scan(url);
  await visitor.heading(heading).waitFor();
  expect(await visitor.page.getByRole('main').innerText()).toContain(cause);
});

test('Private is still chosen after a reload', async () => {
  await visitor.open('/');
  await visitor.page.getByLabel('Scan Visibility').selectOption('private');
  await visitor.page.reload();
  expect(await visitor.page.getByLabel('Scan Visibility').inputValue()).toBe('private');
});

test('what is no address is refused in the form', async () => {
  await visitor.scan('javascript:alert(1)');
  expect(
    await visitor.page
      .getByRole('alert')
      .filter({ hasText: 'Please enter a valid URL.' })
      .innerText(),
  ).toContain('Only http and https');
});

test("markup in a page's title stays text", async () => {
  await visitor.scan(stack.lab.link('http://hostile.example/odd-text'));
  await visitor.page.getByText('<img src=x onerror=alert(1)>').first().waitFor();
  expect(await visitor.page.locator('img[src="x"]').count()).toBe(0);
});

test.each([
  ['/threats?q=a', '/threat-feed?q=a'],
  ['/track/PD-2026-000001', '/reports/PD-2026-000001'],
  ['/scan-results/999999?key=k', '/scan/999999?key=k'],
])('%s redirects to %s', async (from, to) => {
  await visitor.open(from);
  await visitor.page.waitForURL(stack.product.url + to);
  expect(await visitor.page.evaluate(() => history.length)).toBe(2);
});

test('any other path is the 404 page', async () => {
  await visitor.open('/no/such/page');
  expect(await visitor.heading('Page Not Found').innerText()).toBe('Page Not Found');
});

test('a remote that is down gives a named error, and Retry brings it back', async () => {
  await visitor.page.route('**/remotes/mfe-scanner/**', (route) => route.abort());
  await visitor.open('/scan/abc');
  const failure = visitor.page
    .getByRole('alert')
    .filter({ hasText: 'The scanner could not be loaded' });
  await failure.waitFor();
  expect(await visitor.page.getByRole('link', { name: 'Threat Feed' }).first().isVisible()).toBe(
    true,
  );
  await visitor.page.unrouteAll();
  await failure.getByRole('button', { name: 'Retry' }).click();
  await visitor.heading('Invalid Scan ID').waitFor();
});

test('a toast is dismissed by a swipe of 50 px to the right', async () => {
  const { mouse } = visitor.page;
  await visitor.page.emulateMedia({ reducedMotion: 'reduce' });
  await visitor.scan('');
  const toast = visitor.page.getByRole('listitem').filter({ hasText: 'Invalid URL' });
  await toast.hover();
  const { x, y } = await toast.boundingBox();
  async function swipe(distance: number): Promise<void> {
    await mouse.move(x + 8, y + 30);
    await mouse.down();
    await mouse.move(x + 8 + distance, y + 30, { steps: 5 });
    await mouse.up();
  }
  // The pointer stays on the toast, which holds its own timer back.
  await swipe(45);
  expect(await toast.isVisible()).toBe(true);
  await swipe(55);
  await toast.waitFor({ state: 'detached' });
});

test.each(['/', '/api/docs'])('%s has an icon', async (path) => {
  await visitor.open(path);
  const href = await visitor.page.locator('link[rel=icon]').getAttribute('href');
  const icon = await fetch(new URL(href, visitor.page.url()));
  expect(icon.headers.get('content-type')).toContain('image/svg+xml');
});
