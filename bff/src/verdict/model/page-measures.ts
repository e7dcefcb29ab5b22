import { BrandCatalogue } from '../../brands/catalogue';
import { wordsOf } from '../../brands/words';
import type { PageContent } from '../../capture/page/types';
import { fitsName } from '../brand/name-relation';
import { claimedIn, namesOwnSite } from '../brand/page-claim';
import {
  isAboutScams,
  isExercise,
  isHollow,
  isSelfHosted,
  isPersonal,
  isShopGate,
  isTitledAfterSite,
  offersSingleSignOn,
} from '../brand/page-kind';
import { isEstablished, isServiceHost, isSignOnRequest } from '../brand/place';
import type { References } from '../brand/references';
import { formServiceOf } from '../rules/form-services';
import type { Subject } from '../subject';

export type PageTopic =
  | 'address'
  | 'wording'
  | 'thinness'
  | 'links'
  | 'identity'
  | 'branding'
  | 'asking'
  | 'rules'
  | 'hosting'
  | 'kind';

export interface Facts extends Subject {
  page: PageContent;
  references: References;
  ruleScore: number;
}

/** Fewer points say only that there is a form, a free host or a doubt, which other measures say already. */
export const RULES_OBJECT_FROM = 20;

export const UP = 1;
export const DOWN = -1;

const asks = ({ page }: Facts): boolean =>
  page.forms.some(({ fields }) => fields.some(({ kind }) => kind !== 'other'));
const mayBorrow = ({ goesByOwnName, claim }: Facts): boolean => !goesByOwnName || claim !== null;
const isUnbranded = ({ imitation, claim }: Facts): boolean => !imitation && !claim;

/**
 * Each measure may move the score one way only. The examples' quirks cannot then teach, say, that
 * a password field is a sign of honesty. How far it moves the score is learned.
 */
export const MEASURES: [PageTopic, number, (facts: Facts) => number | boolean][] = [
  ['thinness', DOWN, ({ page }) => page.text.length],
  ['thinness', UP, ({ page }) => page.text.length < 10],
  ['thinness', UP, ({ page, address }) => address.shared !== null && isHollow(page)],
  ['links', DOWN, ({ references }) => references.links],
  ['links', DOWN, ({ references }) => references.inside],
  ['links', UP, ({ references: { dead, links } }) => dead / (links + 2)],
  ['identity', DOWN, ({ page, address }) => !address.shared && namesOwnSite([page.title], address)],
  [
    'identity',
    DOWN,
    ({ page, address }) =>
      !address.shared && namesOwnSite([page.text.slice(0, 3000), page.text.slice(-1500)], address),
  ],
  [
    'identity',
    DOWN,
    (facts) =>
      !facts.address.shared &&
      isUnbranded(facts) &&
      facts.names.some(({ words }) => fitsName(facts.address.label, words)),
  ],

  [
    'branding',
    UP,
    (facts) =>
      mayBorrow(facts) && claimedIn(wordsOf(facts.page.title), facts.address.catalogue).length > 0,
  ],
  ['branding', UP, ({ claim }) => (claim ? 1 + Number(claim.isStrong) : 0)],
  [
    'branding',
    UP,
    ({ mismatch, secrets }) => (secrets.length > 0 ? 0 : Math.max(0, mismatch?.weight ?? 0)),
  ],
  [
    'branding',
    UP,
    (facts) => mayBorrow(facts) && brandDensity(facts.page.text, facts.address.catalogue),
  ],
  ['asking', UP, ({ secrets }) => secrets.length],
  ['asking', UP, (facts) => facts.address.shared !== null && asks(facts)],
  ['wording', UP, ({ page }) => lureDensity(page)],
  ['rules', UP, ({ ruleScore }) => (ruleScore < RULES_OBJECT_FROM ? 0 : ruleScore)],
  ['hosting', UP, ({ address }) => address.shared !== null],
];

/**
 * Kinds of honest page that are as thin as scams, and that the examples have too few of. Each starts with this much
 * off the log-odds, and training may add to that. A scam that copies one gains so much and no more.
 */
export const HONEST_KINDS: [discount: number, isOfKind: (facts: Facts) => boolean][] = [
  [5, ({ isStockLogin }) => isStockLogin],
  [
    9,
    (facts) =>
      isUnbranded(facts) && (isSelfHosted(facts.page) || isShopGate(facts.page, facts.address)),
  ],
  [4, ({ page, secrets }) => secrets.length === 0 && isAboutScams(page)],
  [4, (facts) => isUnbranded(facts) && facts.secrets.length === 0 && isPersonal(facts.page)],
  [3, (facts) => isUnbranded(facts) && isExercise(facts.page)],
  [3.5, (facts) => isUnbranded(facts) && offersSingleSignOn(facts.page)],
  [
    3.5,
    (facts) =>
      isUnbranded(facts) && !isHollow(facts.page) && isTitledAfterSite(facts.page, facts.address),
  ],
  [
    2,
    (facts) => isUnbranded(facts) && formServiceOf(facts.address) !== undefined && isPlain(facts),
  ],
  [2, (facts) => isUnbranded(facts) && hasOwnName(facts) && isPlain(facts)],
  [3, (facts) => isUnbranded(facts) && isEstablished(facts.address)],
  [
    1,
    (facts) =>
      isUnbranded(facts) &&
      asks(facts) &&
      (isServiceHost(facts.address) ||
        isSignOnRequest(facts.address) ||
        facts.mismatch?.hasPortalHost === true),
  ],
  [3, ({ isTaughtNamesake, page }) => isTaughtNamesake && lureDensity(page) === 0],
];

/** It has no pretext, and no rule objects. */
function isPlain({ page, ruleScore }: Facts): boolean {
  return ruleScore < RULES_OBJECT_FROM && !isHollow(page) && lureDensity(page) === 0;
}

/** A hobby app on a free host calls itself something throughout, and that is no organisation's name. */
function hasOwnName({ names: [name], mismatch, address }: Facts): boolean {
  return (
    address.shared !== null && (name?.places.length ?? 0) >= 2 && !mismatch?.brand.domains.length
  );
}

/** The vocabulary of pretexts, in more languages than the examples could teach. */
const LURE =
  /verif|confirm|suspend|updat|upgrad|webmail|mailbox|wallet|airdrop|claim|parcel|deliver|refund|invoice|voice ?mail|click here|redirect|not a robot|bank|bestätig|aktualisi|gesperrt|paket|mettre a jour|mise à jour|colis|rembours|messagerie|actualiza|bloque|paquete|atualiz|encomenda|aggiorna|spedizione|подтверд|заблокир|本人確認|お支払い/gi;

function lureDensity({ title, text }: PageContent): number {
  const read = `${title} ${text.slice(0, 3000)}`;
  return (1000 * (read.match(LURE)?.length ?? 0)) / (read.length + 200);
}

/** How much of the text is the name of its most named brand. */
function brandDensity(text: string, catalogue: BrandCatalogue): number {
  const words = wordsOf(text.slice(0, 4000));
  const counts = new Map<string, number>();
  for (const { brand, isOrdinary } of catalogue.names.mentionsIn(words)) {
    counts.set(brand.name, (counts.get(brand.name) ?? 0) + (isOrdinary ? 0.5 : 1));
  }
  return (100 * Math.max(0, ...counts.values())) / (words.length + 50);
}
