// What an analyst can do to a brand, from a page or from the command line.
import { BRAND_LIMITS, type BrandChange, type BrandRequest } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { recordAction, type Actor } from '../../access/actions';
import { keyOf } from '../../brands/words';
import { queueOwnDomainChange } from '../../listing/own-domains';
import type { Mark } from '../../pictures/likeness/types';
import { HttpProblem } from '../../platform/http/problem';
import { PoolFailure } from '../../platform/pool/pool';
import type { ScanRecords } from '../../scans/services';
import { readDomains, readPages } from './addresses';
import { deleteBrand, insertBrand, listBrands, requireBrand, updateBrand } from './brand-store';
import { addMark, forgetMarks, marksOf } from './mark-store';
import { givenNames, requireWords, withNames } from './names';
import { pagesOf, setPages } from './page-store';
import { changeCatalogue, storePictures } from './publish';

const MOST_UPLOADS = 10;

/** Gives the new brand's ID. */
export async function teachBrand(
  db: Database,
  actor: Actor,
  request: BrandRequest,
): Promise<number> {
  const { name } = request;
  const domains = readDomains(request.domains);
  const given = readPages(request.pages ?? [], domains);
  const pages = given.length > 0 ? given : readPages(domains.slice(0, 1), domains);
  const names = await givenNames(name, domains);
  return changeCatalogue(db, async (trx) => {
    await requireFreeName(trx, name);
    const { id } = await insertBrand(trx, { name, names, domains });
    await setPages(trx, id, pages);
    await queueOwnDomainChange(trx, domains);
    await recordAction(trx, actor, {
      action: 'teach brand',
      subject: name,
      note: domains.join(', '),
    });
    return id;
  });
}

export async function correctBrand(
  db: Database,
  actor: Actor,
  id: number,
  change: BrandChange,
): Promise<void> {
  await changeCatalogue(db, async (trx) => {
    const brand = await requireBrand(trx, id);
    const { name = brand.name } = change;
    await requireFreeName(trx, name, id);
    const domains = change.domains ? readDomains(change.domains) : brand.domains;
    const names = (change.names ?? brand.names).map(({ text, isOrdinary = false }) => ({
      text,
      isOrdinary,
    }));
    for (const { text } of names) requireWords(text);
    const newNames = name === brand.name ? [] : await givenNames(name, []);
    await updateBrand(trx, id, { name, names: withNames(names, newNames), domains });

    const known = (await pagesOf(trx, id)).map(({ url }) => url);
    await setPages(trx, id, readPages(change.pages ?? known, domains, known), change.relearn);
    await forgetMarks(trx, id, change.forgetMarks ?? []);
    if (change.domains) await queueOwnDomainChange(trx, [...brand.domains, ...domains]);
    const note = Object.keys(change).map((field) =>
      field === 'domains' ? `domains (${domains.join(', ')})` : field,
    );
    await recordAction(trx, actor, {
      action: 'correct brand',
      subject: name,
      note: note.join(', '),
    });
    return id;
  });
}

/** The file is decoded in the analysis pool. */
export async function readLogo({ analysis }: ScanRecords, file: Uint8Array): Promise<Mark> {
  if (file.length > BRAND_LIMITS.logoMb * 2 ** 20)
    throw new HttpProblem(
      413,
      'body_too_large',
      `A logo may be ${BRAND_LIMITS.logoMb} MB at most.`,
    );
  const logo = await analysis.run('readLogo', file).catch((error: unknown) => {
    // With a cause, the process never got the file.
    if (!(error instanceof PoolFailure) || error.cause) throw error;
  });
  if (logo) return logo;
  throw new HttpProblem(
    422,
    'unreadable_logo',
    'We found no logo in this file. Send a PNG, JPEG, WebP or SVG picture that is not blank, of 16 megapixels at most.',
  );
}

export async function addLogo(
  { db, artifacts }: ScanRecords,
  actor: Actor,
  id: number,
  logo: Mark,
): Promise<void> {
  const uploads = (await marksOf(db, id)).filter(({ page_id }) => page_id === null);
  if (uploads.length >= MOST_UPLOADS)
    throw new HttpProblem(
      409,
      'too_many_logos',
      `A brand may have ${MOST_UPLOADS} uploaded logos. Remove one first.`,
    );
  await storePictures(artifacts, id, [logo.png]);
  await changeCatalogue(db, async (trx) => {
    const { name } = await requireBrand(trx, id);
    await addMark(trx, id, null, logo);
    await recordAction(trx, actor, { action: 'add logo', subject: name });
    return id;
  });
}

export async function forgetBrand(db: Database, actor: Actor, id: number): Promise<void> {
  await changeCatalogue(db, async (trx) => {
    const { name, domains } = await requireBrand(trx, id);
    await deleteBrand(trx, id);
    await queueOwnDomainChange(trx, domains);
    await recordAction(trx, actor, { action: 'forget brand', subject: name });
    return id;
  });
}

async function requireFreeName(trx: Database, name: string, ownId?: number): Promise<void> {
  requireWords(name);
  const taken = (await listBrands(trx)).find(
    (brand) => brand.id !== ownId && keyOf(brand.name) === keyOf(name),
  );
  if (taken)
    throw new HttpProblem(
      409,
      'brand_exists',
      `${taken.name} has been taught already. Change that brand, or choose another name.`,
    );
}
