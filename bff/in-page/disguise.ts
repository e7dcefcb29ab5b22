// Runs before a page's own scripts, in their world, and mends what gives a headless browser away.
import type { Traits } from '../src/capture/browser/traits';

import { openTabsInPlace } from './new-tabs';
import { overrideCall, overrideValue } from './override';
import { addPdfPlugins } from './plugins';
import { answerAsSharedWorker, runSharedWorkersAsDedicated } from './shared-workers';

declare const NetworkInformation: { prototype: object };

const UNMASKED_VENDOR = 0x9245;
const UNMASKED_RENDERER = 0x9246;
const TOOLBARS_HEIGHT = 87;

export function disguisePage(traits: Traits): void {
  disguiseScope(traits);
  runSharedWorkersAsDedicated();
  openTabsInPlace();

  if ('Notification' in window) overrideValue(Notification, 'permission', 'default');
  if (traits.isSafari) {
    overrideValue(Navigator.prototype, 'vendor', 'Apple Computer, Inc.');
    overrideValue(Navigator.prototype, 'standalone', false);
    Reflect.deleteProperty(window, 'chrome');
  } else if (!('chrome' in window)) {
    Object.assign(window, {
      chrome: { app: { isInstalled: false }, csi: () => ({}), loadTimes: () => ({}) },
    });
  }
  if (traits.isMobile) {
    // Chrome on Android cannot choose its loudspeaker, and reports changes of network.
    for (const name of ['sinkId', 'setSinkId'])
      Reflect.deleteProperty(HTMLMediaElement.prototype, name);
    Object.assign(NetworkInformation.prototype, { ontypechange: null });
    return;
  }
  if (navigator.plugins.length === 0) addPdfPlugins();
  overrideValue(window, 'outerWidth', traits.viewport.width);
  overrideValue(window, 'outerHeight', traits.viewport.height + TOOLBARS_HEIGHT);
}

export function disguiseWorker(traits: Traits): void {
  disguiseScope(traits);
  answerAsSharedWorker();
}

/** A page and its workers must tell the same story. */
function disguiseScope({ userAgent, platform, graphics, isSafari }: Traits): void {
  const navigators = Object.getPrototypeOf(navigator) as object;
  overrideValue(navigators, 'platform', platform);
  overrideValue(navigators, 'userAgent', userAgent);
  overrideValue(navigators, 'appVersion', userAgent.replace('Mozilla/', ''));
  overrideValue(navigators, 'hardwareConcurrency', 8);
  if (isSafari) {
    for (const name of ['userAgentData', 'connection', 'deviceMemory'])
      Reflect.deleteProperty(navigators, name);
  } else {
    // Reading `navigator.connection` in a worker that has not started crashes the page.
    overrideValue(NetworkInformation.prototype, 'rtt', 50);
  }

  const answers = new Map([
    [UNMASKED_VENDOR, graphics.vendor],
    [UNMASKED_RENDERER, graphics.renderer],
  ]);
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext])
    overrideCall(prototype, 'getParameter', (name) => answers.get(name));
}
