import { setTimeout as sleep } from 'node:timers/promises';
import type { BatchAccepted, OwnBrand } from '@phishdown/contract';
import { page, type Site } from '../../lab/site';
import { BANK, BANK_COPIES } from '../../lab/sites/bank';
import { paypalLogin } from '../../lab/sites/phishing';
import type { Installation } from './installation';
import { addReceiver, type Receiver } from './receiver';

export const ALERTED_ADDRESS = `security@${BANK.domain}`;
const SCAM_ONE_IN = 4;
const SEARCHES = [
  'verdict:malicious',
  'brand:PayPal',
  'NOT verdict:clean',
  'host:site1*',
  'bakery',
];

export interface SentScan {
  id: number;
  url: string;
  isScam: boolean;
}

/** Uses each part of the product, and remembers what was accepted. */
export class Traffic {
  /** Those of batches too. */
  readonly scans: SentScan[] = [];
  readonly reportIds: string[] = [];
  readonly batches: BatchAccepted[] = [];
  /** The names that serve a copy of the bank. */
  readonly copies: string[] = [];
  searches = 0;
  private sites = 0;
  private pages = 0;

  private constructor(
    private readonly installation: Installation,
    readonly receiver: Receiver,
    readonly brandId: number,
  ) {}

  /** Adds a webhook, and teaches the lab's bank. */
  static async prepare(installation: Installation): Promise<Traffic> {
    const { client, lab, lifetime } = installation;
    const receiver = await addReceiver(installation);
    const { id } = await client.post<OwnBrand>('/api/operator/brands', {
      name: BANK.name,
      domains: [BANK.domain],
      pages: [lab.link(`https://${BANK.domain}/login`)],
    });
    const brand = `/api/operator/brands/${id}`;
    await client.post(`${brand}/alerts`, { emails: [ALERTED_ADDRESS] });
    while ((await client.get<OwnBrand>(brand)).status === 'learning')
      await sleep(300, undefined, lifetime);
    return new Traffic(installation, receiver, id);
  }

  async scan(): Promise<SentScan> {
    const site = this.newSite();
    const { id } = await this.installation.client.post<SentScan>('/api/scan', { url: site.url });
    this.scans.push({ ...site, id });
    return { ...site, id };
  }

  async report({ id, url }: SentScan): Promise<void> {
    const body = { url, scanId: id, description: 'A scam.' };
    const filed = await this.installation.client.post<{ reportId: string }>('/api/report', body);
    this.reportIds.push(filed.reportId);
  }

  async batch(length: number): Promise<void> {
    const sites = Array.from({ length }, () => this.newSite());
    const urls = sites.map(({ url }) => url);
    const batch = await this.installation.client.post<BatchAccepted>('/api/batches', { urls });
    this.batches.push(batch);
    for (const [at, site] of sites.entries())
      this.scans.push({
        ...site,
        id: batch.items.find(({ line }) => line === at + 1)?.scanId ?? 0,
      });
  }

  async search(): Promise<void> {
    const query = SEARCHES[this.searches++ % SEARCHES.length] ?? '';
    await this.installation.client.get(`/api/search?q=${encodeURIComponent(query)}`);
  }

  async sweep(): Promise<void> {
    await this.installation.client.post(`/api/operator/brands/${this.brandId}/sweep`, {});
    this.copies.push(...Object.keys(BANK_COPIES).filter((name) => !this.copies.includes(name)));
  }

  /** A name on the stream is lost while no worker follows it, so a run with faults sends files. */
  async announceCopy(through: 'file' | 'stream'): Promise<void> {
    const { client, lab, stream } = this.installation;
    const name = `larkfieldbank-login${this.sites++}.example`;
    lab.sites.set(name, Object.values(BANK_COPIES)[0] as Site);
    if (through === 'file') await client.post('/api/operator/names', name);
    else stream.issue([name]);
    this.copies.push(name);
  }

  /** Each page differs, so that each scan brings new artifacts. */
  private newSite(): Omit<SentScan, 'id'> {
    const { lab } = this.installation;
    const host = `site${this.sites++}.example`;
    const isScam = this.pages++ % SCAM_ONE_IN === 0;
    const html = isScam
      ? paypalLogin('/session', `<p>${host}</p>`)
      : page(
          'The Corner Bakery',
          `<h1>The Corner Bakery</h1><p>We bake bread and buns each morning, and deliver them by bicycle
          to every street around ${host}. We are open from Tuesday to Saturday.</p>`,
        );
    lab.sites.set(host, { routes: { '*': html } });
    return { url: lab.link(`http://${host}/`), isScam };
  }
}
