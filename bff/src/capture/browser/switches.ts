import { LIMITS } from '../limits';
import { NOMINAL_CHROME_VERSION, profileFor, userAgentOf } from '../profiles';

/** The browser can reach nothing until a context is given a proxy. */
const CLOSED_NETWORK = [
  '--proxy-server=http://nowhere.invalid:1',
  '--proxy-bypass-list=<-loopback>',
  // No name resolves inside the browser, so prefetching cannot ask DNS behind the guard's back.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // WebRTC's UDP ignores proxies. Full Chromium reads the first flag, the headless shell the second.
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-quic',
];

/** Full Chromium would otherwise call home, ask questions and open the user's key ring. */
const UNATTENDED = [
  '--headless',
  '--remote-debugging-pipe',
  '--no-startup-window',
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-breakpad',
  '--disable-component-extensions-with-background-pages',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-extensions',
  '--disable-field-trial-config',
  '--disable-hang-monitor',
  '--disable-prompt-on-repost',
  '--disable-sync',
  '--password-store=basic',
  '--use-mock-keychain',
  '--mute-audio',
  // Containers have little shared memory.
  '--disable-dev-shm-usage',
];

/** A page must run as it does in the front tab of a victim who heeds no warning. */
const LIKE_A_VISITOR = [
  // For the few requests that belong to no page, such as a service worker's check for updates.
  `--user-agent=${userAgentOf(profileFor('desktop'), NOMINAL_CHROME_VERSION)}`,
  '--ignore-certificate-errors',
  '--disable-blink-features=AutomationControlled',
  // A mouse that can hover. Touch emulation overrides it for a phone.
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
  '--enable-unsafe-swiftshader',
  '--disable-popup-blocking',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  '--allow-pre-commit-input',
];

const FOR_READING = [
  // Frames stay in their page's process, where one session sees and disguises them. A context holds no secret.
  '--disable-site-isolation-trials',
  '--disable-back-forward-cache',
  '--disable-ipc-flooding-protection',
  '--disable-gpu',
  '--hide-scrollbars',
  '--force-color-profile=srgb',
  '--enable-features=CDPScreenshotNewSurface',
  `--js-flags=--max-old-space-size=${LIMITS.scriptHeapMb}`,
];

const FEATURES_OFF = [
  // These would change the address that is visited.
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  // These call home.
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // These prepare a process and a frame for later pages, at a tenth of a visit's cost.
  'SpareRendererForSitePerProcess',
  'RenderDocument',
  // A screenshot must never show the page before.
  'PaintHolding',
  // A context that is closed must not take the browser's profile with it.
  'DestroyProfileOnBrowserClose',
];

export const SWITCHES = [
  ...CLOSED_NETWORK,
  ...UNATTENDED,
  ...LIKE_A_VISITOR,
  ...FOR_READING,
  `--disable-features=${FEATURES_OFF.join()}`,
];
