import { setTimeout as sleep } from 'node:timers/promises';
import type { OwnBrand } from '@phishdown/contract';
import { DEMO_CHAT_ID } from './console';
import type { Lab } from './lab';
import type { Certstream } from './services/certstream';
import { BANK } from './sites/bank';

const POLL_MS = 300;

/** Teaches the made-up bank, names who hears of copies, sweeps, and announces a certificate. Gives the bank's page. */
export async function watchDemoBank(
  lab: Lab,
  stream: Certstream,
  siteUrl: string,
  token: string,
): Promise<string> {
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
  const recipients = {
    emails: [`security@${BANK.domain}`],
    telegramChatIds: [String(DEMO_CHAT_ID)],
  };
  await call(`/${id}/alerts`, recipients);
  while ((await call(`/${id}`)).status === 'learning') await sleep(POLL_MS);
  await call(`/${id}/sweep`, {});
  // No permutation gives this name.
  while (stream.clients() === 0) await sleep(POLL_MS);
  stream.issue(['larkfieldbark.example', 'www.larkfieldbark.example', 'bakery.example']);
  return `${siteUrl}/brands/${id}`;
}
