import type { Database } from '@phishdown/db';
import type { Audience } from '../access/audience';
import { strengthOf, type Bond } from '../verdict/parts/compare';
import { seenSql } from './audience';
import { LINKS, rowsFor } from './select';
import type { Site } from './sites';

const PLACED = 'An analyst decided that it belongs in this campaign.';

const SENTENCES: Partial<Record<Bond['kind'], (other: string, label?: string) => string>> = {
  bot: (other, label) => `It reports to the same chat bot as ${other}: ${label}.`,
  drop: (other, label) => `It sends what is typed to the same address as ${other}, at ${label}.`,
  wallet: (other, label) => `It names the same wallet as ${other}: ${label}.`,
  phone: (other, label) => `It tells people to call the same number as ${other}: ${label}.`,
  script: (other) => `The script that collects what is typed is the same as on ${other}.`,
  layout: (other) => `It is malicious by itself, and is laid out and worded like ${other}.`,
};

interface SeenLink {
  site: string;
  other: string;
  bonds: Bond[];
}

const QUERY = `
  select member.site, linked.* from kit_scans member,
    lateral (select other.site as other, link.bonds ${LINKS} order by other.scan_id limit 12) as linked
  where member.campaign_id = :id and member.site = any(:names) and ${seenSql('member')}`;

/** Why each site belongs, from its links to the scans that the reader may see. */
export async function reasonsFor(
  db: Database,
  audience: Audience,
  id: number,
  sites: Site[],
): Promise<(site: Site) => string[]> {
  const names = sites.map(({ site }) => site);
  const links = await rowsFor<SeenLink>(db, audience, QUERY, { id, names });
  links.sort((a, b) => strengthOf(b.bonds) - strengthOf(a.bonds));
  return ({ site, is_placed }) => {
    const sentences = new Map<Bond['kind'], string | undefined>();
    for (const { other, bonds } of links.filter((link) => link.site === site))
      for (const { kind, label } of bonds)
        if (!sentences.has(kind)) sentences.set(kind, SENTENCES[kind]?.(other, label));
    return [...sentences.values(), is_placed ? PLACED : undefined].flatMap((text) => text ?? []);
  };
}
