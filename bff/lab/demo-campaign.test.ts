import { campaignSchema } from '@phishdown/contract';
import { eventually } from '../testing/eventually';
import { runJob, settled } from '../testing/lists';
import { useStack } from '../testing/stack';
import { OPERATOR_TOKEN, takedownsOf, withTakedowns } from '../testing/takedown';
import { LAB_ADDRESS, SECOND_HOST } from './addresses';
import { startConsole } from './console';
import { scanDemoCampaign } from './demo-campaign';
import { screenshotIn } from './services/smtp';
import { CAMPAIGN_BOT, CAMPAIGN_SITES, CAMPAIGN_URLS } from './sites/campaign';

const HOSTS = Object.keys(CAMPAIGN_SITES).sort();
const PATIENCE_MS = 240_000;

const stack = useStack(withTakedowns);
const { operator } = takedownsOf(stack);
const campaignAt = async (id) => campaignSchema.parse(await stack.json(`/api/campaigns/${id}`));
const statusesIn = async (id) => (await campaignAt(id)).sites.map(({ caseStatus }) => caseStatus);

function desksOf(host) {
  const { address, registration } = CAMPAIGN_SITES[host];
  return [
    address() === LAB_ADDRESS ? 'abuse@hosting.example' : SECOND_HOST.desk,
    registration.abuseEmail,
  ];
}

test('the demo’s six sites are found from one, told of together, and each completed', async () => {
  const { lab } = stack;
  await scanDemoCampaign(lab, stack.product.url, OPERATOR_TOKEN);
  const scan = await stack.visit(CAMPAIGN_URLS[2]);
  const id = await eventually(async () => (await stack.json(`/api/scan/${scan.id}`)).campaignId);
  await eventually(async () => (await campaignAt(id)).siteCount === 6, PATIENCE_MS);

  const takeDown = async () => (await operator.post(`/campaigns/${id}/takedown`)).json();
  const { opened, skipped } = await takeDown();
  expect([opened.map(({ domain }) => domain).sort(), skipped]).toEqual([HOSTS, []]);
  expect((await takeDown()).opened).toEqual([]);
  await eventually(
    async () => (await statusesIn(id)).every((status) => status === 'submitted'),
    PATIENCE_MS,
  );
  await settled(stack);

  const desks = [...new Set(HOSTS.flatMap(desksOf))].sort();
  expect(lab.smtp.inbox.map(({ to }) => to.join()).sort()).toEqual(desks);
  for (const { to, mail, source } of lab.smtp.inbox) {
    const theirs = HOSTS.filter((host) => desksOf(host).includes(to[0]));
    expect(HOSTS.filter((host) => mail.text.includes(host.replace('.', '[.]')))).toEqual(theirs);
    expect(mail.attachments).toHaveLength(2 * theirs.length);
    expect(screenshotIn(mail)).toBeDefined();
    expect(mail.text + source).not.toContain(CAMPAIGN_BOT.secret);
  }

  const otherSide = await startConsole(lab);
  try {
    const page = await (await fetch(otherSide.url)).text();
    expect(page.match(/<summary>To [^<]+ sites with phishing/g)).toHaveLength(desks.length);
    for (const host of HOSTS) await fetch(`${otherSide.url}/switch/${host}`, { method: 'POST' });
  } finally {
    await otherSide.close();
  }
  for (const { caseId } of opened)
    for (let checks = 0; checks < 3; checks += 1) await runJob(stack, 'check_case', { caseId });
  expect(await statusesIn(id)).toEqual(Array(6).fill('completed'));
  expect((await campaignAt(id)).sitesUp).toBe(0);
}, 600_000);
