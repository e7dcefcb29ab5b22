import type { Page } from 'playwright-core';

const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex]';
/** Frames, and lists that grow as they are walked, take more presses than there are controls. */
const SPARE_PRESSES = 40;

/** Runs in the page. It notes each control's look, and then which of them get the focus. */
function watchFocus(selector: string) {
  const isShown = (element: Element) => element.checkVisibility({ visibilityProperty: true });
  const lookOf = (element: Element) =>
    [element, element.parentElement]
      .map((each) => {
        const { outlineStyle, boxShadow, borderColor } = getComputedStyle(each);
        return outlineStyle + boxShadow + borderColor;
      })
      .join();
  const nameOf = (element: Element) => element.outerHTML.slice(0, 160);

  (document.activeElement as HTMLElement).blur();
  // Arrow keys, and not Tab, lead to the other buttons of a radio group.
  const controls = [...document.querySelectorAll<HTMLElement>(selector)].filter(
    (control) =>
      isShown(control) &&
      control.tabIndex >= 0 &&
      !control.matches(':disabled, [type=radio]:not(:checked)'),
  );
  const unreached = new Map<Element, string>(controls.map((control) => [control, lookOf(control)]));
  const faults = [...document.querySelectorAll('body *')]
    .filter((element) => isShown(element) && getComputedStyle(element).cursor === 'pointer')
    .filter(
      (element) =>
        !element.closest(
          `${selector.replace('[tabindex]', '[tabindex="0"]')}, label, [role=option]`,
        ),
    )
    .map((element) => `only a mouse can use ${nameOf(element)}`);

  return {
    count: controls.length,
    /** Notes where the focus is, and says whether every control has had it. */
    note() {
      const focused = document.activeElement;
      if (unreached.get(focused) === lookOf(focused))
        faults.push(`the focus does not show on ${nameOf(focused)}`);
      unreached.delete(focused);
      return [...unreached.keys()].every((control) => !control.isConnected);
    },
    faults: () => [
      ...faults,
      ...[...unreached.keys()]
        .filter((control) => control.isConnected)
        .map((control) => `Tab does not reach ${nameOf(control)}`),
    ],
  };
}

/** Presses Tab through the open page, and says what a person without a mouse cannot do or see. */
export async function keyboardFaultsOf(page: Page): Promise<string[]> {
  const watch = await page.evaluateHandle(watchFocus, CONTROLS);
  const presses = (await watch.evaluate(({ count }) => count)) + SPARE_PRESSES;
  for (let press = 0; press < presses; press++) {
    await page.keyboard.press('Tab');
    if (await watch.evaluate(({ note }) => note())) break;
  }
  return watch.evaluate(({ faults }) => faults());
}
