import { ACCEPT_LANGUAGE, userAgentOf, type Profile } from '../profiles';
import type { Session } from './devtools';
import { IN_PAGE } from './in-page';
import type { Traits } from './traits';

/** Makes a tab and its workers look like the profile's device. */
export class Disguise {
  private readonly traits: Traits;

  constructor(
    private readonly profile: Profile,
    private readonly version: string,
  ) {
    this.traits = {
      userAgent: userAgentOf(profile, version),
      platform: profile.navigatorPlatform,
      graphics: profile.graphics,
      isMobile: profile.device === 'mobile',
      isSafari: profile.hints === null,
      viewport: profile.viewport,
    };
  }

  page(tab: Session): Promise<unknown> {
    const { isMobile } = this.traits;
    const { viewport, screen, scale } = this.profile;
    return Promise.all([
      tab.send('Emulation.setDeviceMetricsOverride', {
        ...viewport,
        screenWidth: screen.width,
        screenHeight: screen.height,
        deviceScaleFactor: scale,
        mobile: isMobile,
        screenOrientation: { angle: 0, type: isMobile ? 'portraitPrimary' : 'landscapePrimary' },
      }),
      isMobile &&
        tab.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 }),
      this.overrideUserAgent(tab),
      tab.send('Page.addScriptToEvaluateOnNewDocument', { source: this.program('disguisePage') }),
    ]);
  }

  /** A dedicated worker has its page's headers already. */
  worker(worker: Session, type: string): Promise<unknown> {
    return Promise.all([
      type === 'service_worker' && this.overrideUserAgent(worker),
      worker.send('Runtime.evaluate', { expression: this.program('disguiseWorker') }),
    ]);
  }

  private program(entry: string): string {
    return `(() => { ${IN_PAGE.disguise}; inPage.${entry}(${JSON.stringify(this.traits)}) })()`;
  }

  /** Without the metadata, the client hints would say "HeadlessChrome". */
  private overrideUserAgent(target: Session): Promise<unknown> {
    const { userAgent, platform, isMobile } = this.traits;
    const { hints } = this.profile;
    const brands = (chrome: string, grease: string): { brand: string; version: string }[] => [
      { brand: 'Google Chrome', version: chrome },
      { brand: 'Chromium', version: chrome },
      { brand: 'Not_A Brand', version: grease },
    ];
    return target.send('Emulation.setUserAgentOverride', {
      userAgent,
      acceptLanguage: ACCEPT_LANGUAGE,
      platform,
      userAgentMetadata: hints
        ? {
            ...hints,
            brands: brands(String(Number.parseInt(this.version)), '24'),
            fullVersionList: brands(this.version, '24.0.0.0'),
            architecture: isMobile ? '' : 'x86',
            mobile: isMobile,
          }
        : undefined,
    });
  }
}
