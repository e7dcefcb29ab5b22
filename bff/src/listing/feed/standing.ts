import { ANALYST_CLAIM } from '../sources';

const LIST_CONFIDENCE = 85;

/** Nearly every host is ruled out by its last label but one, which costs one look-up in a hash table. */
const isOnOwnDomain = (host: string): string => `
  case when split_part(${host}, '.', -2) in (select split_part(unnest(domains), '.', -2) from own_brands)
  then exists (select from own_brands, unnest(domains) as domain
    where ${host} = domain or right(${host}, length(domain) + 1) = '.' || domain)
  else false end`;

/**
 * The lists' claims that no appeal or analyst has cleared, off the team's own domains, and the analysts' own.
 * `host` gives the host of the list's entry `e`, and `isWanted` is a further condition on that entry. Postgres cannot
 * push a join down into this union, so without that condition a join to it reads every entry.
 */
export const standingSql = (host: string, isWanted: string): string => `
  select e.target, e.listed_at, s.name, own.scan_id,
    coalesce(own.confidence, ${LIST_CONFIDENCE}) as confidence
  from list_entries e
  join list_sources s on s.id = e.source_id and s.is_published
  left join own_entries own on s.key = 'own' and own.target = e.target
  where not exists (select from delistings cleared where cleared.target = e.target)
    and not ${isOnOwnDomain(host)}
    and not exists (select from list_rulings where is_clean and entry = e.target)
    and ${isWanted}
  union all
  select entry, decided_at, '${ANALYST_CLAIM.source}', scan_id, ${ANALYST_CLAIM.confidence}
  from list_rulings where not is_clean and entry is not null`;
