import type { Database } from '@phishdown/db';
import { ANALYST_CLAIM } from '../sources';
import type { IsChanged } from './join-plan';

const LIST_CONFIDENCE = 85;
const HOST = "split_part(e.target, '/', 1)";
const OWN_DOMAINS = '(select unnest(domains) as domain from own_brands) own_domains';

/** Nearly every host is ruled out by its last label but one, which costs one look-up in a hash table. */
const IS_ON_OWN_DOMAIN = `
  case when split_part(${HOST}, '.', -2) in (select split_part(domain, '.', -2) from ${OWN_DOMAINS})
  then exists (select from ${OWN_DOMAINS}
    where ${HOST} = domain or right(${HOST}, length(domain) + 1) = '.' || domain)
  else false end`;

/**
 * Makes the temporary table `standing`, of the claims on the changed targets: the lists' claims that no appeal or
 * analyst has cleared, off the team's own domains, and the analysts' own. An appeal for a site clears its paths too.
 */
export async function gatherStanding(trx: Database, isChanged: IsChanged): Promise<void> {
  await trx.raw(`
    create temporary table standing on commit drop as
    select e.target, e.listed_at, s.name, own.scan_id,
      coalesce(own.confidence, ${LIST_CONFIDENCE}) as confidence
    from list_entries e
    join list_sources s on s.id = e.source_id and s.is_published
    left join own_entries own on s.key = 'own' and own.target = e.target
    where ${isChanged('e.target')}
      and not exists (select from delistings cleared where cleared.target = e.target)
      and not exists (select from delistings site where site.target = ${HOST})
      and not ${IS_ON_OWN_DOMAIN}
      and not exists (select from list_rulings where is_clean and entry = e.target)
    union all
    select entry, decided_at, '${ANALYST_CLAIM.source}', scan_id, ${ANALYST_CLAIM.confidence}
    from list_rulings where not is_clean and ${isChanged('entry')}`);
}
