import { SEARCH_FIELD_NAMES, type SearchField } from '@phishdown/contract';
import { QueryFault, type Place } from './fault';

export interface NamedField {
  field: SearchField;
  /** A host's name also finds the hosts below it. */
  hasSubdomains: boolean;
}

/** urlscan.io's names, and other words that people try. */
const ALIASES: Partial<Record<SearchField, string[]>> = {
  host: ['hostname', 'page.domain', 'page.apexdomain', 'task.domain', 'task.apexdomain'],
  url: ['page.url', 'task.url'],
  ip: ['page.ip'],
  asn: ['page.asn'],
  network: ['asnname', 'page.asnname'],
  country: ['page.country'],
  issuer: ['page.tlsissuer'],
  title: ['page.title'],
  brand: ['brand.name', 'verdicts.brand'],
  hash: ['sha256', 'files.sha256'],
  score: ['verdicts.score', 'verdicts.overall.score'],
  verdict: ['verdicts.malicious', 'verdicts.overall.malicious'],
  date: ['task.time'],
};

export function fieldNamed(typed: string): NamedField | undefined {
  const lower = typed.toLowerCase();
  const name = lower.replace(/\.keyword$/, '');
  const field = SEARCH_FIELD_NAMES.find((each) => each === name || ALIASES[each]?.includes(name));
  return field && { field, hasSubdomains: /domain$/.test(lower) || field === 'form' };
}

export function unknownField(typed: string, at: Place): QueryFault {
  const last = typed.toLowerCase().split('.').at(-1) ?? '';
  const alike = SEARCH_FIELD_NAMES.find((name) => name.slice(0, 2) === last.slice(0, 2));
  const help = alike
    ? `Did you mean ${alike}?`
    : `The fields are ${SEARCH_FIELD_NAMES.join(', ')}.`;
  return new QueryFault(`There is no field "${typed.slice(0, 40)}". ${help}`, at);
}
