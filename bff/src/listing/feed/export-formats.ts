import type { ExportFormat } from '@phishdown/contract';
import { csvLine } from '../../platform/csv';
import type { FeedRow } from './read';
import { domainIndicator, stixId } from './stix';

/** Leaves an RPZ name room for `*.` and for the name of the zone that it is loaded as. */
const LONGEST_RPZ_NAME = 200;

export interface Edition {
  updatedAt: Date;
  /** Lines that say what this is, and whose lists it holds. */
  about: string[];
}

export interface Format {
  /** Whether it shows more of a row than the name. */
  isDetailed?: boolean;
  /** Longer names do not fit the format, and are left out. */
  longestName?: number;
  head(edition: Edition): string;
  row(row: FeedRow): string;
  between?: string;
  tail?: string;
}

function lines(
  mark: string,
  row: (domain: string) => string,
  opening: (edition: Edition) => string = () => '',
): Format {
  return {
    head: (edition) =>
      edition.about.map((line) => `${mark} ${line.replace(/[^ -~]/g, '?')}\n`).join('') +
      opening(edition),
    row: ({ domain }) => row(domain),
  };
}

export const FORMATS: Record<ExportFormat, Format> = {
  json: {
    head: () => '[',
    row: ({ domain }) => JSON.stringify(domain),
    between: ',\n',
    tail: ']\n',
  },
  txt: { head: () => '', row: ({ domain }) => `${domain}\n` },
  hosts: lines('#', (domain) => `0.0.0.0 ${domain}\n`),
  adblock: lines('!', (domain) => `||${domain}^\n`),
  // A browser's blocker stops a page itself only with this modifier, which DNS blockers do not accept.
  browser: lines('!', (domain) => `||${domain}^$document\n`),
  dnsmasq: lines('#', (domain) => `address=/${domain}/\n`),
  unbound: lines(
    '#',
    (domain) => `local-zone: "${domain}" always_nxdomain\n`,
    () => 'server:\n',
  ),
  rpz: {
    longestName: LONGEST_RPZ_NAME,
    ...lines(
      ';',
      (domain) => `${domain} CNAME .\n*.${domain} CNAME .\n`,
      ({ updatedAt }) => {
        const serial = Math.max(1, Math.floor(updatedAt.getTime() / 1000));
        return `$TTL 300\n@ SOA localhost. root.localhost. ${serial} 3600 900 604800 300\n@ NS localhost.\n`;
      },
    ),
  },
  csv: {
    isDetailed: true,
    head: () => csvLine(['domain', 'category', 'source', 'confidence', 'date_detected']),
    row: ({ domain, category, source, confidence, date_detected }) =>
      csvLine([domain, category, source, confidence, date_detected.toISOString()]),
  },
  'stix.json': {
    isDetailed: true,
    head: ({ updatedAt }) =>
      `{"type":"bundle","id":"${stixId('bundle', updatedAt.toISOString())}","objects":[`,
    row: (row) => JSON.stringify(domainIndicator(row)),
    between: ',\n',
    tail: ']}\n',
  },
};
