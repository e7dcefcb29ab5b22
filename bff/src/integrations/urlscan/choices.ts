// urlscan.io's options, as our nearest choices.
import type { ReferrerChoice } from '@phishdown/contract';
import type { Submission } from '@phishdown/contract/routes';
import {
  NOMINAL_CHROME_VERSION,
  profileFor,
  REFERRER_URLS,
  userAgentOf,
} from '../../capture/profiles';
import { HttpProblem } from '../../platform/http/problem';
import { chooseExit, type Locations } from '../../scans/location';
import type { StoredScan } from '../../scans/record/documents';
import type { ScanOrder } from '../../scans/submit';
import { countryCodeOf } from '../../search/facts/countries';

const DEVICES = ['desktop', 'mobile'] as const;
const PHONE = /mobile|android|iphone/i;
const REFERRER_HOSTS: [ReferrerChoice, RegExp][] = [
  ['google', /^(?:https?:\/\/)?(?:www\.)?google(?:\.[a-z]{2,3}){1,2}(?:[/?]|$)/i],
  ['twitter', /^(?:https?:\/\/)?(?:www\.)?(?:t\.co|twitter\.com|x\.com)(?:[/?]|$)/i],
];

export const USER_AGENT_GROUPS = DEVICES.map(profileFor).map((profile) => ({
  group: profile.name,
  useragents: [userAgentOf(profile, NOMINAL_CHROME_VERSION)],
}));

export function orderOf(asked: Submission, locations: Locations): ScanOrder {
  return {
    url: asked.url,
    // An unlisted scan must stay off the front page and the search, and only a private one does.
    visibility: asksForPublic(asked) ? 'public' : 'private',
    userAgent: PHONE.test(asked.customagent ?? '') ? 'mobile' : 'desktop',
    referrer: REFERRER_HOSTS.find(([, hosts]) => hosts.test(asked.referer ?? ''))?.[0] ?? 'none',
    location: asked.country ? exitIn(asked.country, locations) : null,
  };
}

/** Says where the scan differs from what was asked. */
export function notesOn(asked: Submission, scan: StoredScan): string[] {
  const referrer = REFERRER_URLS[scan.referrer];
  return [
    asked.visibility === 'unlisted' && 'There are no unlisted scans here, so this one is private.',
    scan.private_reason,
    asked.customagent && `customagent only chose the device: ${profileFor(scan.user_agent).name}.`,
    asked.referer && asked.referer !== referrer && `The referer is ${referrer ?? 'left out'}.`,
    asked.tags?.length && 'Tags are not kept.',
  ].filter((note): note is string => Boolean(note));
}

/** The code of a location whose label is a country's English name, or two letters. */
export function countryOf(label: string): string | undefined {
  return (countryCodeOf(label) ?? /^[a-z]{2}$/i.exec(label)?.[0])?.toLowerCase();
}

export function countriesOf(locations: Locations): string[] {
  return [...new Set(locations.flatMap((label) => countryOf(label) ?? []))];
}

function asksForPublic({ visibility, public: older }: Submission): boolean {
  return visibility === 'public' && /^(?:on|true)$/i.test(String(older ?? 'on').trim());
}

/** A page may differ by country, so a scan from another one would mislead. */
function exitIn(country: string, locations: Locations): string | null {
  const label = locations.find((each) => countryOf(each) === country.toLowerCase());
  if (label) return chooseExit(label, locations);
  const choices = countriesOf(locations).join(', ') || 'none';
  const detail = `No scan can be made from that country. The choices are: ${choices}.`;
  throw new HttpProblem(400, 'unknown_location', detail);
}
