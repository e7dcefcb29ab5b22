import { brandMatchesSchema, ownBrandSchema } from '@phishdown/contract';
import sharp from 'sharp';
import { startProduct } from '../../../lab/product';
import { redirect } from '../../../lab/site';
import { COPIES } from '../../../lab/sites/brands/copies';
import { domainsOf, HONEST } from '../../../lab/sites/brands/honest';
import { logoOf, resaved } from '../../../lab/sites/brands/logos';
import { MADE_UP_BRANDS, realSite } from '../../../lab/sites/brands/made-up';
import { serveVariant } from '../../../lab/sites/brands/variants';
import { findingIds } from '../../../testing/api';
import { eventually } from '../../../testing/eventually';
import { bearer, makeKey } from '../../../testing/keys';
import { listingOf, settled, withList } from '../../../testing/lists';
import { withRecords } from '../../../testing/records';
import { useStack } from '../../../testing/stack';
import { OPERATOR_TOKEN, takedownsOf } from '../../../testing/takedown';
import { replayScan } from '../../scans/run/replay';

const LOGO_ONLY = COPIES['logo only, resized and recompressed'];
const WORDS_ONLY = COPIES['words only, in another layout'];
const PRIVATE = { visibility: 'private' };
const named = (wanted) => MADE_UP_BRANDS.find(({ name }) => name === wanted);

function teachingOf(stack) {
  const { operator } = takedownsOf(stack);
  const learned = (id) =>
    eventually(async () => {
      const brand = ownBrandSchema.parse(await operator.get(`/brands/${id}`));
      return brand.status !== 'learning' && brand;
    });
  const teach = async (request) => {
    const response = await operator.post('/brands', request);
    const brand = await response.json();
    expect([response.status, brand.status]).toEqual([201, 'learning']);
    return learned(brand.id);
  };
  const realPageOf = (brand) => {
    stack.lab.sites.set(brand.domain, realSite(brand));
    return stack.lab.link(`https://${brand.domain}/`);
  };
  return {
    operator,
    learned,
    teach,
    realPageOf,
    teachMadeUp: (brand) =>
      teach({ name: brand.name, domains: domainsOf(brand), pages: [realPageOf(brand)] }),
    scan: async (variant, options = PRIVATE) =>
      stack.scan(serveVariant(stack.lab, await variant), options),
  };
}

describe('with a server', () => {
  const stack = useStack((lab) => ({ OPERATOR_TOKEN, ...withList(lab, '[]') }));
  const { operator, learned, teach, teachMadeUp, scan } = teachingOf(stack);
  const headers = bearer(OPERATOR_TOKEN);
  const correct = async (id, change) => (await operator.post(`/brands/${id}`, change)).json();
  const upload = (id, body) =>
    stack.get(`/api/operator/brands/${id}/logo`, { method: 'POST', headers, body });
  const formatAt = async (path, init?) =>
    (await sharp(await (await stack.get(path, init)).arrayBuffer()).metadata()).format;

  describe('a taught brand', () => {
    const [bank, coined] = [named('Quenbrook Bank'), named('Kovanta')];
    let taught;
    beforeAll(async () => void ([taught] = await Promise.all([bank, coined].map(teachMadeUp))));

    test("shows what was learned, and not its template's name", async () => {
      expect(taught).toMatchObject({
        status: 'ready',
        names: [{ text: 'Quenbrook Bank' }, { text: 'Quenbrook' }],
        pages: [{ title: 'Sign in | Quenbrook Bank', loginFields: ['User name', 'Password'] }],
        marks: [{ kind: 'logo' }, { kind: 'favicon' }],
      });
      expect(await formatAt(taught.logoUrl, { headers })).toBe('png');
      expect(await formatAt(taught.pages[0].screenshotUrl, { headers })).toBe('jpeg');
      expect((await stack.get(taught.logoUrl)).status).toBe(401);
    });

    test.each([
      ['exact, on a typo of the domain', coined, 'lookalike-name'],
      ['words only, in another layout', bank, 'brand-impersonation'],
      ['look, with the name redrawn in a picture', bank, 'brand-look'],
      ['look and resized favicon, without a logo', coined, 'brand-favicon'],
      ["look and logo, with the host's name as its title", coined, 'brand-logo'],
    ])('a copy is caught: %s', async (kind, brand, finding) => {
      const copy = await scan(COPIES[kind](brand));

      expect(findingIds(copy)).toContain(finding);
      expect(copy).toMatchObject({
        verdict: 'malicious',
        brand: brand.name,
        original: { brand: brand.name, host: brand.domain },
      });
    });

    test('a copy with only its logo is shown beside the original, to those who may read the scan', async () => {
      const { id, verdict, original, accessKey } = await scan(LOGO_ONLY(bank));

      expect(verdict).toBe('malicious');
      expect(original.screenshotUrl).toContain(accessKey);
      expect(await formatAt(original.screenshotUrl)).toBe('jpeg');
      expect(await formatAt(original.logoUrl)).toBe('png');
      expect((await stack.get(`/api/scan/${id}/original/logo`)).status).toBe(404);
    });

    test.each([
      'news about the brand, with its logo',
      'the same template and colour, under another name',
      'the same template, as it comes',
      'a namesake in another trade',
      "an app on a free host that works with the brand's accounts",
    ])('it is not found in %s', async (kind) => {
      const honest = await scan(HONEST[kind](bank));

      expect(honest.verdict).not.toBe('malicious');
      expect(honest.threatIndicators.filter(({ group }) => group === 'impersonation')).toEqual([]);
    });
  });

  test('a new own site is accused and listed only until its domain is named', async () => {
    const brand = named('Brindlewick Savings');
    const { publish, isListed, feed } = listingOf(stack);
    const site = HONEST["the brand's own new site"](brand);
    const { id } = await teachMadeUp(brand);
    await correct(id, { domains: [brand.domain] });
    const before = await scan(site, {});
    await publish(JSON.stringify([site.host, 'listed-scam.example']));
    await settled(stack);
    expect([before.verdict, await isListed(before.url)]).toEqual(['malicious', true]);

    await correct(id, { domains: [brand.domain, `HTTPS://WWW.${site.host}/`] });
    await settled(stack);
    const after = await scan(site, {});

    expect(after).toMatchObject({ verdict: 'clean', threatIndicators: [], original: null });
    expect(await isListed(after.url)).toBe(false);
    const published = JSON.stringify(await feed());
    expect(published).toContain('listed-scam.example');
    expect(published).not.toContain(site.host);
  }, 90_000);

  test("looking back finds the public's and the team's scans, and never a visitor's private one", async () => {
    const brand = named('Harbor');
    const key = await makeKey(stack, 'scanner');
    const url = serveVariant(stack.lab, await LOGO_ONLY(brand));
    const byTeam = await stack.post(
      '/api/scan',
      { url: `${url}team`, userAgent: 'desktop', ...PRIVATE },
      key.headers,
    );
    const [team, open] = await Promise.all([
      stack.finished(await byTeam.json()),
      stack.scan(`${url}public`),
      stack.scan(`${url}visitor`, PRIVATE),
    ]);
    const { id } = await teachMadeUp(brand);
    const later = await stack.scan(`${url}visitor-later`, PRIVATE);
    const { items } = await eventually(async () => {
      const matches = brandMatchesSchema.parse(await operator.get(`/brands/${id}/matches`));
      return matches.isComplete && matches;
    });

    expect([open.brand, later.brand]).toEqual([null, brand.name]);
    expect(items.map(({ scanId }) => scanId)).toEqual([open.id, team.id]);
    expect(items[0].reason).toContain('shows the logo of Harbor');
  }, 120_000);

  test('corrections count from then on, and an earlier verdict replays as it was', async () => {
    const brand = named('Yuvelo');
    const { id, marks } = await teachMadeUp(brand);
    const caught = await scan(LOGO_ONLY(brand));
    const { evidence } = await stack.db('scans').where({ id: caught.id }).first();
    const { max } = await stack.db('brand_catalogues').max('version').first();
    expect([caught.brand, evidence.catalogueVersion]).toEqual([brand.name, max]);

    const logo = marks.find(({ kind }) => kind === 'logo');
    const names = [{ text: 'Skylarq', isOrdinary: false }];
    await correct(id, { names, forgetMarks: [logo.id], relearn: true });
    expect(await learned(id)).toMatchObject({ names, marks: [{ kind: 'favicon' }] });
    const [byLogo, byNewName] = await Promise.all([
      scan(LOGO_ONLY(brand)),
      scan(WORDS_ONLY({ ...brand, name: 'Skylarq' })),
    ]);
    expect([byLogo.brand, byNewName.brand]).toEqual([null, brand.name]);

    await operator.post(`/brands/${id}/delete`);
    await withRecords(stack.db, (records) => replayScan(records, caught.id, (same) => same));
    expect(await stack.finished(caught)).toMatchObject({
      verdict: 'malicious',
      brand: brand.name,
      threatIndicators: caught.threatIndicators,
      original: null,
    });
  }, 120_000);

  test('a brand whose pages cannot be seen says why, and an uploaded logo stands in', async () => {
    const brand = named('Pixwallow');
    stack.serve('sso.pixwallow.example', { '*': redirect('https://bakery.example/') });
    const { id, ...failed } = await teach({
      name: brand.name,
      domains: [brand.domain],
      pages: [stack.lab.link('https://sso.pixwallow.example/'), `https://${brand.domain}/`],
    });
    expect(failed).toMatchObject({ status: 'failed', marks: [] });
    expect(failed.problem).toContain('leads to bakery.example');
    expect(failed.pages[1].problem).toContain(brand.domain);

    const { bytes } = await resaved(logoOf(brand), { scale: 3 });
    const flat = (side) =>
      sharp({ create: { width: side, height: side, channels: 3, background: 'white' } })
        .png()
        .toBuffer();
    for (const bad of [
      '',
      'Not a picture',
      bytes.subarray(0, 200),
      await flat(80),
      await flat(4100),
    ])
      expect((await upload(id, bad)).status).toBe(422);
    expect((await upload(id, Buffer.alloc(6 * 2 ** 20))).status).toBe(413);
    expect((await upload(999_999, bytes)).status).toBe(404);
    expect((await (await upload(id, bytes)).json()).marks).toMatchObject([{ isUploaded: true }]);
    expect(await scan(LOGO_ONLY(brand))).toMatchObject({
      verdict: 'malicious',
      original: { host: brand.domain, screenshotUrl: null, logoUrl: expect.any(String) },
    });

    const again = await operator.post('/brands', { name: ' PIX wallow', domains: ['a.example'] });
    expect(again.status).toBe(409);
  }, 90_000);
});

describe('with several processes', () => {
  const stack = useStack(() => ({ OPERATOR_TOKEN }));
  const { realPageOf, scan } = teachingOf(stack);
  const { command } = listingOf(stack);

  test('a brand from the command line reaches a worker that is already running', async () => {
    const brand = named('Zentrova');
    await stack.product.stop();
    stack.product = await startProduct(stack.settings, 'web');
    const worker = await startProduct(stack.settings, 'worker');
    try {
      const before = await scan(LOGO_ONLY(brand), {});
      const flags = ['--domain', 'Zentrova[.]example, zentrova.test', '--page', realPageOf(brand)];
      const added = await command(['brands', 'add', brand.name, ...flags]);
      expect(added.output).toMatch(
        /Zentrova \(ID 1\): ready[^]*zentrova.example, zentrova.test\nLogos: +1[^]*User name, Password/,
      );
      expect([added.code, before.brand]).toEqual([0, null]);
      expect((await scan(LOGO_ONLY(brand))).brand).toBe(brand.name);

      await settled(stack);
      expect((await command(['brands', 'list'])).output).toMatch(/1 +Zentrova +ready/);
      expect((await command(['brands', 'show', 'zentrova'])).output).toContain(
        `Scan ${before.id}, hxxps`,
      );
      expect((await command(['brands', 'remove', '1'])).code).toBe(0);
      expect((await scan(LOGO_ONLY(brand))).brand).toBeNull();
    } finally {
      await worker.stop();
    }
  }, 180_000);

  test('the command fails if no page can be seen, and teaches nothing if its logo is no picture', async () => {
    const add = (name, ...more) =>
      command(['brands', 'add', name, '--domain', 'nowhere.example', ...more]);

    expect((await add('Unread', '--logo', __filename)).code).toBe(1);
    expect(await add('Unseen')).toEqual({ code: 1, output: expect.stringContaining('failed') });
    expect(await stack.db('own_brands').pluck('name')).toEqual(['Unseen']);
    expect((await command(['brands', 'remove', 'unseen'])).code).toBe(0);
  }, 90_000);
});
