import { v5 as uuidFrom } from 'uuid';
import type { FeedRow } from './read';

export interface StixObject {
  type: string;
  id: string;
  [property: string]: unknown;
}

/** The same name has the same id in every export. */
export function stixId(type: string, name: string): string {
  return `${type}--${uuidFrom(`phishdown:${type}:${name}`, uuidFrom.URL)}`;
}

/** A string as a pattern writes it. */
export function stixString(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&')}'`;
}

export function stixObject(
  type: string,
  name: string,
  created: Date,
  modified = created,
): StixObject {
  return { type, spec_version: '2.1', id: stixId(type, name), created, modified };
}

export function stixIndicator(
  name: string,
  since: Date,
  claim: { name: string; description: string; confidence?: number; pattern: string },
): StixObject {
  return {
    ...stixObject('indicator', name, since),
    valid_from: since,
    indicator_types: ['malicious-activity'],
    pattern_type: 'stix',
    ...claim,
  };
}

export function domainIndicator({
  domain,
  source,
  confidence,
  date_detected,
}: FeedRow): StixObject {
  return stixIndicator(domain, date_detected, {
    name: domain,
    description: `Listed as phishing by ${source}.`,
    confidence,
    pattern: `[domain-name:value = ${stixString(domain)}]`,
  });
}
