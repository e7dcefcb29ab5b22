import { randomInt } from 'node:crypto';
import type { ReferrerChoice, UserAgentChoice } from '@phishdown/contract';
import type { Device } from './types';

/** A kind of visitor. All are Chromium browsers, so nothing that a page can test contradicts them. */
export interface Profile {
  device: Device;
  /** What the User-Agent header says between its first brackets. */
  system: string;
  platform: string;
  platformVersion: string;
  navigatorPlatform: string;
  model: string;
  viewport: { width: number; height: number };
  scale: number;
}

const WINDOWS: Profile = {
  device: 'desktop',
  system: 'Windows NT 10.0; Win64; x64',
  platform: 'Windows',
  platformVersion: '19.0.0',
  navigatorPlatform: 'Win32',
  model: '',
  viewport: { width: 1366, height: 768 },
  scale: 1,
};
const MAC: Profile = {
  ...WINDOWS,
  system: 'Macintosh; Intel Mac OS X 10_15_7',
  platform: 'macOS',
  platformVersion: '15.5.0',
  navigatorPlatform: 'MacIntel',
  viewport: { width: 1440, height: 810 },
};
const PIXEL: Profile = {
  device: 'mobile',
  system: 'Linux; Android 10; K',
  platform: 'Android',
  platformVersion: '15.0.0',
  navigatorPlatform: 'Linux armv81',
  model: 'Pixel 9',
  viewport: { width: 412, height: 839 },
  scale: 1.75,
};
const GALAXY: Profile = {
  ...PIXEL,
  model: 'SM-S921B',
  viewport: { width: 360, height: 780 },
  scale: 2,
};

const ROTATION = [WINDOWS, MAC, PIXEL, GALAXY];

export const REFERRER_URLS: Record<ReferrerChoice, string | undefined> = {
  none: undefined,
  google: 'https://www.google.com/',
  twitter: 'https://t.co/',
};

export const ACCEPT_LANGUAGE = 'en-US,en';

/** The version that a capture without a browser claims. */
export const NOMINAL_CHROME_VERSION = '156.0.0.0';

export function profileFor(choice: UserAgentChoice): Profile {
  if (choice === 'random') return ROTATION[randomInt(ROTATION.length)] ?? WINDOWS;
  return choice === 'mobile' ? PIXEL : WINDOWS;
}

export function userAgentOf({ system, device }: Profile, chromeVersion: string): string {
  const product = `Chrome/${Number.parseInt(chromeVersion)}.0.0.0 ${device === 'mobile' ? 'Mobile ' : ''}`;
  return `Mozilla/5.0 (${system}) AppleWebKit/537.36 (KHTML, like Gecko) ${product}Safari/537.36`;
}

export interface VisitPlan {
  url: string;
  profile: Profile;
  referrer: ReferrerChoice;
}

/** The visitor least like the chosen one: the other kind of device, arriving another way. */
export function oppositeOf({ url, profile, referrer }: VisitPlan): VisitPlan {
  return {
    url,
    profile: profile.device === 'mobile' ? WINDOWS : PIXEL,
    referrer: referrer === 'google' ? 'none' : 'google',
  };
}
