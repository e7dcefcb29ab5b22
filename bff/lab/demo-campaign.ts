import type { Lab } from './lab';
import { CAMPAIGN_URLS } from './sites/campaign';

/** Scans the kit's six sites in public, so that a scan of any one of them leads to their campaign. */
export async function scanDemoCampaign(lab: Lab, siteUrl: string, token: string): Promise<void> {
  for (const url of CAMPAIGN_URLS) {
    const response = await fetch(`${siteUrl}/api/scan`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ url: lab.link(url), visibility: 'public' }),
    });
    if (!response.ok) throw new Error(`The demo's campaign was refused: ${await response.text()}`);
  }
}
