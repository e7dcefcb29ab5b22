import type { Lookalike } from '@phishdown/contract';
import type { Tone } from '@phishdown/sdk';

export const STATES: Record<Lookalike['state'], { label: string; tone: Tone }> = {
  phishing: { label: 'Phishing', tone: 'red' },
  live: { label: 'Live', tone: 'yellow' },
  waiting: { label: 'Waiting', tone: 'blue' },
  parked: { label: 'Parked', tone: 'neutral' },
  ours: { label: 'Ours', tone: 'green' },
  ignored: { label: 'Ignored', tone: 'neutral' },
  unknown: { label: 'Unknown', tone: 'neutral' },
};

export const KINDS: Record<Lookalike['kind'], string> = {
  homoglyph: 'Look-alike letters',
  words: 'Added words',
  hyphenation: 'Hyphen',
  tld: 'Other ending',
  transposition: 'Swapped letters',
  omission: 'Missing letter',
  repetition: 'Doubled letter',
  plural: 'Plural',
  typo: 'Typo',
  replacement: 'Neighbouring key',
  insertion: 'Extra key',
  vowel_swap: 'Other vowel',
  subdomain: 'Added dot',
  addition: 'Added letter',
  bitsquatting: 'Flipped bit',
  unknown: 'Similar name',
};

export const SOURCES: Record<Lookalike['source'], string> = {
  sweep: 'by a sweep',
  stream: 'in a certificate',
  file: 'in a file',
  unknown: '',
};
