import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** A scheme changes only colours, so the second one at each width needs only their rules. */
const LOOKS = [
  { width: 360, colorScheme: 'dark', isWhole: true },
  { width: 360, colorScheme: 'light', isWhole: false },
  { width: 1440, colorScheme: 'light', isWhole: true },
  { width: 1440, colorScheme: 'dark', isWhole: false },
] as const;

export const MARKUP = '<img src=x onerror=alert(1)>';

async function violationsOn(page: Page, isWhole: boolean): Promise<string[]> {
  // Legacy mode saves opening a blank tab for each run; our only frame is of the same origin.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (
    isWhole ? axe.withTags(WCAG_22_AA) : axe.withRules(COLOUR_RULES)
  ).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

function layoutFaultsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    // A dialog scrolls inside its overlay, which the document's width would not show.
    const overlay = document.querySelector('[role=dialog]')?.parentElement;
    const scrolls = [document.documentElement, overlay].some(
      (box) => box && box.scrollWidth > box.clientWidth,
    );
    return [
      scrolls && 'scrolls sideways',
      document.querySelector('img[src="x"]') && 'quoted markup became an element',
    ].filter((fault) => typeof fault === 'string');
  });
}

/** What is wrong with the open page on a phone and a desktop, in dark and in light. */
export async function faultsOf(page: Page): Promise<string[]> {
  const faults: string[] = [];
  for (const { width, colorScheme, isWhole } of LOOKS) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const found = [...(await violationsOn(page, isWhole)), ...(await layoutFaultsOn(page))];
    faults.push(...found.map((fault) => `${width} px, ${colorScheme}: ${fault}`));
  }
  return faults;
}
