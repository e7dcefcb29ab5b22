import { setTimeout as sleep } from 'node:timers/promises';
import type { OwnBrand } from '@phishdown/contract';
import { DEMO_CHAT_ID } from './console';
import type { Lab } from './lab';
import { BANK } from './sites/bank';

const POLL_MS = 300;

/** Does what an analyst would: teaches the made-up bank, names who hears of copies, and sweeps. Gives its page. */
export async function watchDemoBank(lab: Lab, siteUrl: string, token: string): Promise<string> {
  async function call(path: string, body?: object): Promise<OwnBrand> {
    const response = await fetch(`${siteUrl}/api/operator/brands${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`The demo's bank was refused: ${await response.text()}`);
    return (await response.json()) as OwnBrand;
  }

  const pages = [lab.link(`https://${BANK.domain}/login`)];
  const { id } = await call('', { name: BANK.name, domains: [BANK.domain], pages });
  const recipients = { emails: [`security@${BANK.domain}`], telegramChatIds: [String(DEMO_CHAT_ID)] };
  await call(`/${id}/alerts`, recipients);
  while ((await call(`/${id}`)).status === 'learning') await sleep(POLL_MS);
  await call(`/${id}/sweep`, {});
  return `${siteUrl}/brands/${id}`;
}
