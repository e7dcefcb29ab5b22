import type { Site } from '../../site';
import * as devices from './devices';
import * as documents from './documents';
import * as forms from './forms';
import * as gates from './gates';
import * as languages from './languages';
import * as markup from './markup';
import type { HidingSite } from './parts';
import * as scripts from './scripts';
import * as swaps from './swaps';
import * as waits from './waits';

export type { HidingSite };

const THEMES = [gates, documents, languages, forms, devices, markup, scripts, swaps, waits];

/** Model-written scams, by host. The entry is `https://HOST/`. */
export const HIDDEN_SCAMS: Record<string, HidingSite> = Object.fromEntries(
  THEMES.flatMap(({ scams }) => Object.entries(scams)),
);

/** Model-written honest sites that resemble them. No scan may request a path under `/act`. */
export const HONEST_LOOKALIKES: Record<string, HidingSite> = Object.fromEntries(
  THEMES.flatMap(({ lookalikes }) => Object.entries(lookalikes)),
);

/** The hosts that those sites frame. */
export const SUPPORTING_SITES: Record<string, Site> = { ...gates.supporting, ...markup.supporting };
