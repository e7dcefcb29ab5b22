// The facts in a scan's threat report. The report is never purged, so any completed scan has these.
import { UNKNOWN, type DomainInfo, type SearchField } from '@phishdown/contract';
import { storableText, type StoredFact } from '@phishdown/db';
import type { StoredScan } from '../../scans/record/documents';
import { echoMasker } from '../../urls/echo-mask';
import { hostnameOf } from '../../urls/host';
import { MASK } from '../../urls/mask-strings';
import { maskSecrets, privateValuesIn } from '../../urls/secrets';
import { kitNamedBy } from '../../verdict/kits/kit-hits';
import type { Entry } from '../index/entry';
import { addressIn, keyOf } from '../index/keys';
import { countryCodeOf } from './countries';

const MOST_OF_A_FIELD = 200;
/** In quotes and with every character escaped, a value must still fit in a query. */
const LONGEST_VALUE = 900;
const MAILBOX = /[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+/g;

type Values = (string | number | null | undefined)[];

/** A scan as the index keeps it. `captured` are the facts that were read from its artifacts. */
export function entryOf(scan: StoredScan, captured: StoredFact[]): Entry {
  const shown = shownOf(scan);
  const facts = [...reportedFacts(scan, shown), ...captured];
  return {
    scan_id: scan.id,
    is_private: scan.visibility === 'private',
    key_id: scan.key_id,
    shown,
    facts: distinct(facts),
  };
}

export function factsFrom(
  field: SearchField,
  values: Values,
  note: string | null = null,
): StoredFact[] {
  return values
    .map((value) => storableText(String(value ?? '').slice(0, LONGEST_VALUE)).trim())
    .filter((value) => keyOf(field, value) !== '')
    .map((value) => ({ field, value, note }));
}

export function shownOf({ uuid, url, results, domain_info: info }: StoredScan): Entry['shown'] {
  // The report shows the link as it was given, and what the page repeats of it. A search does not.
  const mask = echoMasker(privateValuesIn(url));
  const title = info?.pageTitle?.replace(/\S+/g, maskSecrets).replace(MAILBOX, MASK);
  return {
    uuid,
    url: maskSecrets(url),
    finalUrl: results?.finalUrl ? maskSecrets(results.finalUrl) : null,
    title: title ? mask(title) : null,
    brand: results?.brand ?? null,
    ip: info?.ip[0] ?? null,
    asn: info?.network?.asn ?? null,
    network: info?.network?.owner ?? null,
  };
}

function reportedFacts(scan: StoredScan, shown: Entry['shown']): StoredFact[] {
  const { results, domain_info: info } = scan;
  const findings = scan.threat_indicators ?? [];
  const hops = [
    results?.redirects ?? [],
    ...(results?.cloaking.views ?? []).map((view) => view.redirects),
  ];
  const hosts = [scan.host, ...hops.flat().map(({ host }) => host.name)];
  const { contactedHosts = [], forms = [], download } = results?.capture ?? {};
  return [
    ...factsFrom('host', hosts),
    ...factsFrom('url', [shown.url, shown.finalUrl]),
    ...factsFrom('title', [shown.title]),
    ...factsFrom('brand', [shown.brand]),
    ...factsFrom('kit', findings.map(kitNamedBy)),
    ...factsFrom(
      'form',
      forms.map(({ action }) => hostnameOf(action ?? '')),
    ),
    ...(info ? hostingFacts(info) : []),
    ...factsFrom('domain', [...hosts, ...contactedHosts.map(({ host }) => host.name)]),
    ...contactedHosts.flatMap(({ host, ip }) => factsFrom('ip', [ip], host.name)),
    ...factsFrom('hash', [download?.sha256], download?.fileName),
    ...factsFrom(
      'finding',
      findings.map(({ id }) => id),
    ),
    ...factsFrom('verdict', [scan.verdict]),
    ...factsFrom('score', [scan.malicious_score]),
    ...factsFrom('date', [scan.created_at.toISOString()]),
  ];
}

function hostingFacts({ ip, network, country, sslInfo, registrar }: DomainInfo): StoredFact[] {
  return [
    ...factsFrom('ip', ip),
    ...factsFrom('asn', [network?.asn && `AS${network.asn}`], network?.owner),
    ...factsFrom('network', [network?.owner]),
    ...factsFrom('country', [countryCodeOf(country)], country),
    ...factsFrom('cert', [sslInfo?.sha256], sslInfo?.subject),
    ...factsFrom('issuer', [sslInfo?.issuer]),
    ...factsFrom('registrar', registrar === UNKNOWN ? [] : [registrar]),
  ];
}

function distinct(facts: StoredFact[]): StoredFact[] {
  const keysByField = new Map<SearchField, Set<string>>();
  return facts.filter(({ field, value }) => {
    const [keys, key] = [keysByField.get(field) ?? new Set<string>(), keyOf(field, value)];
    if (keys.has(key) || keys.size >= MOST_OF_A_FIELD) return false;
    keysByField.set(field, keys.add(key));
    return field !== 'ip' || addressIn(value) !== null;
  });
}
