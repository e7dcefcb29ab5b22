/** What a page's scripts are told of the device. */
export interface Traits {
  userAgent: string;
  platform: string;
  graphics: { vendor: string; renderer: string };
  isMobile: boolean;
  isSafari: boolean;
  viewport: { width: number; height: number };
}
