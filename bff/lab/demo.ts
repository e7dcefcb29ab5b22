import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ensureBrowser } from '../src/capture/browser/install';
import { Lifetime } from '../src/platform/lifetime';
import { DEMO_CHAT_ID, startConsole } from './console';
import { watchDemoBank } from './demo-bank';
import { scanDemoCampaign } from './demo-campaign';
import { startLab } from './lab';
import { startProduct } from './product';
import { startCertstream } from './services/certstream';
import { CAMPAIGN_URLS } from './sites/campaign';

const EXAMPLES = {
  'Fake PayPal login': 'https://paypal-account-verify.example/signin',
  'One site of a campaign': CAMPAIGN_URLS[0] as string,
  'Wallet phrase theft': 'https://wallet-restore.example/',
  'Short link with redirects': 'http://short.example/parcel',
  'Scam for phones only': 'https://redelivery-notice.example/',
  'Scam behind three gates': 'https://kelp-bay.example/',
  'Listed domain': 'https://listed-scam.example/',
  'Honest bakery': 'https://bakery.example/',
  'Expired certificate': 'https://expired.example/',
  'PDF download': 'https://files.example/invoice.pdf',
};

const TOKEN = 'demo';
const NOTICE =
  'Demo: the examples, and the services asked about them, are made up and run on this machine. Real sites cannot be reached, and nothing is kept after you stop it.';

ensureBrowser(process.env.CHROMIUM_PATH);
const lifetime = new Lifetime();
try {
  await lifetime.run(async () => {
    const lab = await startLab();
    lifetime.onStop(() => lab.close());
    lab.lists.files.set('/demo-list.json', lab.lists.files.get('/destroylist/list.json'));
    const otherSide = await startConsole(lab);
    lifetime.onStop(() => otherSide.close());
    lab.telegram.write(DEMO_CHAT_ID, '/start');
    const stream = await startCertstream();
    lifetime.onStop(() => stream.close());
    const dataDir = mkdtempSync(path.join(tmpdir(), 'phishdown-demo-'));
    lifetime.onStop(() => rmSync(dataDir, { recursive: true, force: true }));

    const examples = Object.entries(EXAMPLES).map(
      ([label, url]) => [label, lab.link(url)] as const,
    );
    console.error('Starting the lab and a throwaway database…');
    const product = await startProduct({
      ...lab.settings,
      ...lab.vendorSettings,
      ...lab.messageSettings,
      NAME_STREAM_URL: stream.url,
      OPERATOR_TOKEN: TOKEN,
      LOG_LEVEL: 'error',
      CHECK_SECONDS: '3,3,3,3,5,10,10,10,10,30',
      RATE_LIMIT_EXEMPT_CIDRS: '127.0.0.0/8,::1',
      LIST_SOURCES: `${lab.lists.url}/demo-list.json`,
      HOST: process.env.HOST ?? '',
      PORT: process.env.PORT ?? '',
      DATA_DIR: dataDir,
      SCAN_CREDITS: '1000',
      SITE_NOTICE: `${NOTICE} Read its notices and switch its sites off at ${otherSide.url}`,
      EXAMPLE_URLS: examples.map((example) => example.join('=')).join(),
    });
    lifetime.onStop(() => product.stop());
    process.stderr.write(product.log());
    product.process.stderr?.pipe(process.stderr);

    console.log(`\nThe PhishDown demo is ready at ${product.url}\n${NOTICE}\n`);
    for (const [label, url] of examples) console.log(`  ${label.padEnd(28)}${url}`);
    console.log(
      `\nRequest a takedown, then read the notice and switch the site off at ${otherSide.url}`,
    );
    console.log(`The review page is ${product.url}/review, and its token is "${TOKEN}".`);
    await scanDemoCampaign(lab, product.url, TOKEN);
    console.log(
      `Six sites that run one kit are being scanned. Follow one to its campaign, or open ${product.url}/campaigns, and take them all down.`,
    );
    const bankPage = await watchDemoBank(lab, stream, product.url, TOKEN);
    console.log(
      `The watch is finding look-alikes of a made-up bank. Take its copy down at ${bankPage}`,
    );
    await Promise.race([lifetime.interrupted, once(product.process, 'exit')]);
  });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
