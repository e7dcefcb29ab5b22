// What follows from every change to a brand.
import { takeTurn, type Database } from '@phishdown/db';
import type { ArtifactStore } from '../../artifacts/store';
import { releaseArtifacts, shareArtifact, type Holder } from '../../artifacts/uses';
import { publishCatalogue } from '../../brands/taught/versions';
import { findBrand } from './brand-store';
import { marksOf } from './mark-store';
import { restartLookBack } from './match-store';
import { pagesOf } from './page-store';

const holderOf = (brandId: number): Holder => `brand:${brandId}`;

/** Stores pictures ahead of the change that names them. */
export function storePictures(
  artifacts: ArtifactStore,
  brandId: number,
  pictures: Uint8Array[],
): Promise<void> {
  return artifacts.put(
    holderOf(brandId),
    pictures.map((picture) => Buffer.from(picture)),
  );
}

/** Changes take turns, so that each version of the catalogue holds all earlier changes. `work` gives the brand's ID. */
export function changeCatalogue(
  db: Database,
  work: (trx: Database) => Promise<number>,
): Promise<number> {
  return db.transaction(async (trx) => {
    await takeTurn(trx, 'brands');
    const brandId = await work(trx);
    const version = await publishCatalogue(trx);
    await holdOnlyPicturesInUse(trx, brandId);
    if (await findBrand(trx, brandId)) await restartLookBack(trx, brandId, version);
    return brandId;
  });
}

async function holdOnlyPicturesInUse(trx: Database, brandId: number): Promise<void> {
  const hashes = [
    ...(await pagesOf(trx, brandId)).flatMap((page) => page.screenshot_sha256 ?? []),
    ...(await marksOf(trx, brandId)).map((mark) => mark.image_sha256),
  ];
  await releaseArtifacts(trx, [holderOf(brandId)]);
  for (const sha256 of hashes.sort()) await shareArtifact(trx, holderOf(brandId), sha256);
}
