// Reads the parts of a page that may be a kit's, and grades each by what it does on this very page. A copied script
// that posts to the original's server leaves the copy's site, but on the original it stays at home.
import { SCORE_FROM } from '@phishdown/contract';
import { BrandCatalogue } from '../../brands/catalogue';
import { wordsOf } from '../../brands/words';
import type { PageContent } from '../../capture/page/types';
import { addressFrom, addressOf } from '../address';
import { BAIT } from '../brand/name-imitation';
import { OWN_LINKS } from '../brand/references';
import { channelsNamedIn, type NamedChannel } from '../named-channels';
import { asksForSecrets, type ScoredPage } from '../scored-page';
import { subjectOf, type Subject } from '../subject';
import { destinationOf, isInLink, type Destination } from './drops';
import { isBuildersOwn, isFromBuilder } from './look';
import { exactPrintOf, printOf, shinglesOf } from './print';
import { collectorsOn, type ScriptReading } from './read-script';
import type { Grade, KitPage, Part } from './types';

const MOST = { scripts: 4, drops: 4, sources: 40 };
/** Any two people would write a shorter script alike. */
const SCRIPT_SHINGLES = { length: 5, fewest: 40 };
const SHORTEST_NAME = 4;

/** Null if the scan showed no page, or only a host's notice, a parked page or the like. */
export function readParts(judged: ScoredPage, catalogue: BrandCatalogue): KitPage | null {
  const { page, url, view } = judged;
  if (!page || !/^https?:/.test(url) || (view.unseen && !asksForSecrets(judged))) return null;
  const subject = subjectOf(addressOf(new URL(url), catalogue), page);
  const { address, references } = subject;
  if (isBuildersOwn(page, address) && !asksForSecrets(judged)) return null;
  const isOwned = address.owners.length > 0;
  const named = nameInDomain(subject);
  const isBuilt = isFromBuilder(page, address);
  const vouches =
    isOwned || (named === 'whole' && !address.shared && judged.score < SCORE_FROM.medium);
  const parts = [
    ...sendingParts(judged, page, subject, { isBuilt, vouches }),
    ...channelsNamedIn(page).flatMap((channel) => channelPart(channel, judged, subject)),
  ];
  return {
    parts: isOwned ? parts.map((part) => ({ ...part, grade: 'neutral' })) : parts,
    domain: address.domain,
    sources: (references?.others ?? []).slice(0, MOST.sources).map((site) => site.address.domain),
    isAtHome: isOwned || named !== null || (references?.inside ?? 0) >= OWN_LINKS,
    vouches,
    isFromBuilder: isBuilt,
  };
}

/** Whether a name that the page goes by is the whole of its domain's, or a piece of it. */
function nameInDomain({
  address,
  names,
  page,
  claim,
  imitation,
}: Subject): 'whole' | 'piece' | null {
  if (!page || claim || imitation) return null;
  const label = wordsOf(address.label).join('');
  const spoken = [wordsOf(page.title), ...names.map(({ words }) => words)];
  const isWhole = label.length >= SHORTEST_NAME && !BAIT.test(label);
  if (isWhole && spoken.some((words) => words.join('').includes(label))) return 'whole';
  const isInLabel = (word: string): boolean =>
    word === label || (word.length >= SHORTEST_NAME && !BAIT.test(word) && label.includes(word));
  const initialsOf = (words: string[]): string => words.map(([first]) => first).join('');
  return spoken.some((words) => [...words, initialsOf(words)].some(isInLabel)) ? 'piece' : null;
}

/** The scripts that collect what is typed, and the drops that they and the forms send it to. */
function sendingParts(
  judged: ScoredPage,
  page: PageContent,
  { address, references }: Subject,
  { isBuilt, vouches }: { isBuilt: boolean; vouches: boolean },
): Part[] {
  if (!asksForSecrets(judged)) return [];
  const documents = [page, ...page.frames];
  const setting = {
    url: page.url,
    address,
    linked: (references?.others ?? [])
      .filter(({ links, isCanonical }) => links > 0 || isCanonical)
      .map((site) => site.address.domain),
    isRelayed: hasHit(judged, 'posts-to-form-relay'),
  };
  const leadsAway = (exit: string): boolean => {
    const to = addressFrom(exit, page.url, address.catalogue);
    return to !== null && to.label !== address.label;
  };
  const collectors = collectorsOn(page)
    .slice(0, MOST.scripts)
    .map((script) => ({
      script,
      destinations: script.targets.map((target) => destinationOf(target, setting)),
    }));
  const scripts = collectors.flatMap(({ script, destinations }): Part[] => {
    const grade = scriptGrade(judged, script, destinations, {
      leadsAway: script.exits.some(leadsAway),
      vouches,
    });
    const shingles = shinglesOf(script.shape, SCRIPT_SHINGLES.length);
    const isCommon = isBuilt || script.isLibrary;
    if (shingles.size < SCRIPT_SHINGLES.fewest || (isCommon && grade === 'neutral')) return [];
    return [{ kind: 'script', grade, print: printOf(shingles) }];
  });
  const posted = documents
    .flatMap(({ forms }) => forms)
    .filter(({ fields }) => fields.some(({ kind }) => kind !== 'user' && kind !== 'other'))
    .flatMap(({ action }) => (action ? destinationOf(action, setting) : []));
  const drops = [...posted, ...collectors.flatMap(({ destinations }) => destinations)].flatMap(
    ({ drop }) => drop ?? [],
  );
  const distinct = new Map(drops.map((drop) => [drop.print[0], drop]));
  return [...scripts, ...[...distinct.values()].slice(0, MOST.drops)];
}

/** An honest script may have any one sign of a kit, so it takes several. */
function scriptGrade(
  judged: ScoredPage,
  { targets, habits }: ScriptReading,
  destinations: Destination[],
  { leadsAway, vouches }: { leadsAway: boolean; vouches: boolean },
): Grade {
  const grades = destinations.map(({ drop }) => drop?.grade);
  const isToBot =
    hasHit(judged, 'posts-to-chat-bot') && targets.some((to) => /telegram|discord|slack/.test(to));
  if (isToBot || grades.includes('telling')) return 'telling';
  // Nothing exempts a page from a telling part, so on its own site a limit on tries, say, is not enough.
  const fewest = vouches ? 2 : 1;
  const signs = habits + Number(leadsAway);
  if (destinations.some(({ isLocalDrop }) => isLocalDrop))
    return signs >= fewest ? 'telling' : 'odd';
  // An honest login may use another company's service, and then go on to it.
  if (grades.includes('odd')) return habits >= fewest ? 'telling' : 'odd';
  if (signs > 2) return 'telling';
  return signs === 2 ? 'odd' : 'neutral';
}

/** A copy shows its original's phone number and wallet too, so a channel is a part only where the scam uses it. */
function channelPart({ kind, value }: NamedChannel, judged: ScoredPage, subject: Subject): Part[] {
  const grade = channelGrade(kind, judged);
  if (!grade || isInLink(value, subject.address)) return [];
  return [{ kind, grade, label: value, print: exactPrintOf(value) }];
}

function channelGrade(kind: NamedChannel['kind'], judged: ScoredPage): Grade | null {
  if (kind === 'phone') return hasHit(judged, 'support-scam') ? 'neutral' : null;
  if (kind === 'wallet') return judged.hits.some(({ group }) => group === 'drainer') ? 'odd' : null;
  // An honest site's contact form may report to a bot.
  return hasHit(judged, 'posts-to-chat-bot') ? 'telling' : 'neutral';
}

function hasHit({ hits }: ScoredPage, id: string): boolean {
  return hits.some((hit) => hit.id === id);
}
