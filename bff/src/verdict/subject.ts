import type { FieldKind } from '@phishdown/contract';
import type { Field, PageContent, PageForm } from '../capture/page/types';
import { addressFrom, type Address } from './address';
import { namesOn, type PageName } from './brand/page-names';
import { referencesOf, type References } from './brand/references';
import { stanceOf, type Stance } from './brand/stance';

const SECRETS: FieldKind[] = ['seed', 'card', 'password', 'otp', 'identity'];

/** A longer external script is a library or a site's bundle, in which unrelated things stand side by side. */
const HANDWRITTEN_CHARS = 50_000;

/** The inline scripts and the short external ones, as one text. */
export function ownCodeOf({ allScripts }: Subject): string {
  return allScripts.filter((code, at) => at === 0 || code.length <= HANDWRITTEN_CHARS).join('\n');
}

/** One address with its page, if any, and the readings that several rules share. */
export interface Subject extends Stance {
  address: Address;
  /** Null on a brand's own site too: there is nobody for it to pose as. */
  page: PageContent | null;
  /** The inline scripts of the page and its frames. */
  script: string;
  /** Those, and then each external script. */
  allScripts: string[];
  /** The names that the page goes by. */
  names: PageName[];
  references: References | null;

  /** The first field of each secret kind that the page asks for, the most valuable first. */
  secrets: Field[];
  /** The forms that hold such a field. */
  secretForms: PageForm[];
}

export function subjectOf(address: Address, page: PageContent | null): Subject {
  const documents =
    page && address.owners.length === 0 ? [page, ...untrustedFrames(page, address)] : [];
  const secretForms = documents
    .flatMap(({ forms }) => forms)
    .filter(({ fields }) => fields.some(({ kind }) => SECRETS.includes(kind)));
  const fields = secretForms.flatMap((form) => form.fields);
  // A frame speaks for the page only if it is what asks for secrets, unlike an advert or a video.
  const speakers = documents.filter(
    (shown) => shown === page || shown.forms.some((form) => secretForms.includes(form)),
  );
  const settings = speakers.map((shown) => ({
    page: shown,
    address,
    secretForms,
    names: namesOn(shown),
    references: referencesOf(shown, address),
  }));

  const script = documents.map((shown) => shown.script).join('\n');
  return {
    address,
    page: documents[0] ?? null,
    script,
    allScripts: [script, ...(documents[0]?.externalScripts ?? [])],
    ...stanceOf(address, settings),
    names: settings[0]?.names ?? [],
    references: settings[0]?.references ?? null,
    secrets: SECRETS.flatMap((secret) => fields.find(({ kind }) => kind === secret) ?? []),
    secretForms,
  };
}

/** A payment provider's own card frame is not the page asking for a card. */
function untrustedFrames({ frames, url }: PageContent, { catalogue }: Address): PageContent[] {
  return frames.filter((frame) => addressFrom(frame.url, url, catalogue)?.owners.length === 0);
}
