import { createReadStream } from 'node:fs';
import { within } from '../../platform/deadline';
import { describeFile } from '../download';
import type { Trace } from '../types';
import type { OfferedFile, Tab } from './tab';

const PATIENCE_MS = 1000;

/**
 * Names and hashes the first file that a page builds or pushes through a frame or a pop-up, and cancels any others. Returns a
 * function that waits a little for that.
 */
export function watchForPushedFile(tab: Tab, trace: Trace): () => Promise<void> {
  let described = Promise.resolve();
  const popups: Promise<void>[] = [];
  tab.events.on('popup', (closed) => popups.push(closed));
  tab.events.on('download', (offered) => {
    const work = trace.download ? offered.cancel() : describe(offered, trace);
    described = Promise.allSettled([described, work]).then(() => {});
  });
  return async () => {
    await Promise.all(popups);
    await within(PATIENCE_MS, described);
  };
}

async function describe(offered: OfferedFile, trace: Trace): Promise<void> {
  const file = { contentType: 'unknown', fileName: offered.name.slice(0, 200) };
  trace.download = { ...file, bytes: 0, sha256: null };
  const saved = await offered.saved;
  if (saved) trace.download = await describeFile(file, createReadStream(saved));
}
