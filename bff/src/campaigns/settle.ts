// Works out afresh where one scan stands and which campaign it is in. Arrivals, verdicts and appeals all come here.
import type { Database, Standing } from '@phishdown/db';
import type { StoredScan } from '../scans/record/documents';
import { findScan } from '../scans/record/store';
import {
  bondsBetween,
  bondsOf,
  indexKeysOf,
  isLook,
  ownPartsShared,
  strengthOf,
  withoutVouched,
} from '../verdict/parts/compare';
import type { KitReading, Part } from '../verdict/parts/types';
import { audienceOfScan } from './audience';
import { announceIfNew } from './events';
import { isCalledClean, kitsShareOf, lessonFor, type Lesson } from './lessons';
import { membersOnSite, neighboursOf, type Neighbour } from './neighbours';
import { place } from './place';
import {
  addLinks,
  dropLinks,
  findKitScan,
  lockCampaigns,
  MEMBER_STANDINGS,
  setStanding,
  type KitScan,
  type Link,
} from './store';

/** How many earlier scans one conviction or one honest site reaches, for each key. */
const REACHED_PER_KEY = 500;
/** Links only say why a site belongs, so a few of each campaign's are enough. */
const LINKS_KEPT = 6;
const NO_LESSON: Lesson = { shared: null, teachers: [] };

export interface Settled {
  scan: StoredScan;
  standing: Standing;
  lesson: Lesson;
  /** The other scans that must be settled again. */
  affected: number[];
}

export async function settle(trx: Database, scanId: number): Promise<Settled | null> {
  await lockCampaigns(trx);
  const [row, scan] = [await findKitScan(trx, scanId), await findScan(trx, scanId)];
  if (!row?.reading || !scan) return null;
  const { site, reading } = row;
  const page = await kitsShareOf(trx, site, reading);
  const isCleared = await isCalledClean(trx, row.url);
  const lesson = isCleared
    ? NO_LESSON
    : await lessonFor(trx, site, page, await audienceOfScan(trx, scan));
  const standing = standingOf(scan, reading, isCleared, lesson);
  await setStanding(trx, row, standing, indexKeysOf(indexedParts(reading, standing)));

  const isChanged = standing !== row.standing;
  // Others rely on their links to a page that is malicious by itself, so those stay while it does.
  const unlinked = isChanged || standing === 'follower' ? await dropLinks(trx, scanId) : [];
  if (MEMBER_STANDINGS.includes(standing)) await join(trx, row, page, standing, lesson);
  const affected = isChanged
    ? [...unlinked, ...(await reachedBy(trx, row, reading, standing))]
    : [];
  return { scan, standing, lesson, affected: [...new Set(affected)] };
}

function standingOf(
  { review }: StoredScan,
  { unaided, vouches }: KitReading,
  isCleared: boolean,
  lesson: Lesson,
): Standing {
  if (isCleared) return vouches ? 'voucher' : 'cleared';
  if (review?.verdict === 'malicious' && review.convicts) return 'convicted';
  if (unaided) return unaided;
  if (lesson.shared) return 'follower';
  return vouches ? 'voucher' : 'bystander';
}

function indexedParts({ parts }: KitReading, standing: Standing): Part[] {
  if (standing === 'convicted' || standing === 'accused') return parts;
  if (standing === 'voucher') return parts.filter((part) => !isLook(part));
  return standing === 'cleared' ? [] : parts.filter(({ grade }) => grade !== 'neutral');
}

async function join(
  trx: Database,
  row: KitScan,
  page: KitReading,
  standing: Standing,
  { teachers }: Lesson,
): Promise<void> {
  const isFollower = standing === 'follower';
  const linksTo = (others: Neighbour[]): Link[] =>
    others
      .map((other) => ({
        other,
        bonds: isFollower
          ? bondsOf(ownPartsShared(page, other.reading))
          : bondsBetween(page, other.reading),
      }))
      .filter(({ bonds }) => bonds.length > 0);
  const { site } = row;
  const links = isFollower
    ? teachers
    : linksTo(await neighboursOf(trx, { site, parts: page.parts }, ['convicted', 'accused']));
  const campaignId = await place(
    trx,
    row,
    [...linksTo(await membersOnSite(trx, row)), ...links],
    !isFollower,
  );
  await addLinks(trx, row.scan_id, strongestOf(links));
  await announceIfNew(trx, campaignId);
}

function strongestOf(links: Link[]): Link[] {
  const counts = new Map<string, number>();
  return links
    .toSorted((a, b) => strengthOf(b.bonds) - strengthOf(a.bonds))
    .filter(({ other }) => {
      const group = [other.campaign_id, other.is_public || other.key_id].join();
      counts.set(group, (counts.get(group) ?? 0) + 1);
      return (counts.get(group) ?? 0) <= LINKS_KEPT;
    });
}

/** A conviction reaches the earlier scans that have its parts, and an honest site those that were accused by its own. */
async function reachedBy(
  trx: Database,
  { site }: KitScan,
  reading: KitReading,
  standing: Standing,
): Promise<number[]> {
  const parts = reading.parts.filter((part) => !isLook(part));
  const among = async (
    role: Standing,
    isReached: (other: KitReading) => boolean,
  ): Promise<number[]> =>
    (await neighboursOf(trx, { site, parts }, [role], REACHED_PER_KEY))
      .filter((other) => isReached(other.reading))
      .map(({ scan_id }) => scan_id);
  if (standing === 'convicted') {
    const isTaught = (other: KitReading): boolean => ownPartsShared(other, reading).length > 0;
    return [...(await among('bystander', isTaught)), ...(await among('voucher', isTaught))];
  }
  if (standing !== 'voucher') return [];
  return among(
    'follower',
    (other) => withoutVouched(other, [reading]).parts.length < other.parts.length,
  );
}
