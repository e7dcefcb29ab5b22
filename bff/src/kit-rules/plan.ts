import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where the rules come from. */
export interface KitPlan {
  /** The zip of the public set. Offline, it is not downloaded, but an earlier copy of it is used. */
  zip: { url: string; mayDownload: boolean } | null;
  /** A folder in the place of that zip. */
  publicFolder: string | null;
  ownFolder: string | null;
}

/** The folder that a setting names. Null if it is unset, `none` or a web address. */
export function folderIn(setting: string | undefined): string | null {
  const text = setting?.trim() ?? '';
  if (/^file:/i.test(text)) return fileURLToPath(text);
  return /^(?:none)?$|^https?:/i.test(text) ? null : path.resolve(text);
}
