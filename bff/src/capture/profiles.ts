import { randomInt } from 'node:crypto';
import type { ReferrerChoice, UserAgentChoice } from '@phishdown/contract';
import type { Device } from './types';

/** A kind of visitor. */
export interface Profile {
  device: Device;
  /** As the report calls it. */
  name: string;
  /** What the User-Agent header says between its first brackets. */
  system: string;
  /** Chrome's client hints. Null for Safari, which sends none. */
  hints: { platform: string; platformVersion: string; model: string } | null;
  navigatorPlatform: string;
  graphics: { vendor: string; renderer: string };
  viewport: Size;
  screen: Size;
  scale: number;
}

interface Size {
  width: number;
  height: number;
}

const WINDOWS: Profile = {
  device: 'desktop',
  name: 'Windows PC',
  system: 'Windows NT 10.0; Win64; x64',
  hints: { platform: 'Windows', platformVersion: '19.0.0', model: '' },
  navigatorPlatform: 'Win32',
  graphics: {
    vendor: 'Google Inc. (Intel)',
    renderer: 'ANGLE (Intel, Intel(R) UHD Graphics 620 Direct3D11 vs_5_0 ps_5_0, D3D11)',
  },
  viewport: { width: 1366, height: 768 },
  screen: { width: 1920, height: 1080 },
  scale: 1,
};
const MAC: Profile = {
  ...WINDOWS,
  name: 'Mac',
  system: 'Macintosh; Intel Mac OS X 10_15_7',
  hints: { platform: 'macOS', platformVersion: '15.5.0', model: '' },
  navigatorPlatform: 'MacIntel',
  graphics: {
    vendor: 'Google Inc. (Intel)',
    renderer: 'ANGLE (Intel, ANGLE Metal Renderer: Intel(R) UHD Graphics 630, Unspecified Version)',
  },
  viewport: { width: 1440, height: 810 },
};
const ANDROID = { platform: 'Android', platformVersion: '15.0.0' };
const PIXEL: Profile = {
  device: 'mobile',
  name: 'Android phone',
  system: 'Linux; Android 10; K',
  hints: { ...ANDROID, model: 'Pixel 9' },
  navigatorPlatform: 'Linux armv81',
  graphics: { vendor: 'ARM', renderer: 'Mali-G715' },
  viewport: { width: 412, height: 839 },
  screen: { width: 412, height: 923 },
  scale: 1.75,
};
const GALAXY: Profile = {
  ...PIXEL,
  hints: { ...ANDROID, model: 'SM-S921B' },
  graphics: { vendor: 'Qualcomm', renderer: 'Adreno (TM) 750' },
  viewport: { width: 360, height: 780 },
  screen: { width: 360, height: 780 },
  scale: 2,
};
/** Chromium in Safari's clothes: a page that tests the engine itself can tell. */
export const IPHONE: Profile = {
  device: 'mobile',
  name: 'iPhone',
  system: 'iPhone; CPU iPhone OS 18_6 like Mac OS X',
  hints: null,
  navigatorPlatform: 'iPhone',
  graphics: { vendor: 'Apple Inc.', renderer: 'Apple GPU' },
  viewport: { width: 393, height: 695 },
  screen: { width: 393, height: 852 },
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

export function userAgentOf({ system, device, hints }: Profile, chromeVersion: string): string {
  if (!hints)
    return `Mozilla/5.0 (${system}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.6 Mobile/15E148 Safari/604.1`;
  const product = `Chrome/${Number.parseInt(chromeVersion)}.0.0.0 ${device === 'mobile' ? 'Mobile ' : ''}`;
  return `Mozilla/5.0 (${system}) AppleWebKit/537.36 (KHTML, like Gecko) ${product}Safari/537.36`;
}

export interface VisitPlan {
  /** Asks the page where its logo is. */
  locatesLogo?: boolean;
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
