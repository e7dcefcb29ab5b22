import { ArtifactStore } from '../src/artifacts/store';
import { createLogger } from '../src/platform/log';
import { builtFile } from '../src/platform/paths';
import { ProcessPool } from '../src/platform/pool/pool';

/** What it takes to read and replay a database's scans in the test's own process. Close its `analysis` afterwards. */
export function openRecords(db) {
  const analysis = new ProcessPool({
    program: builtFile('bff', 'analysis.mjs'),
    size: 1,
    timeLimitMs: 30_000,
    memoryLimitMb: 512,
  });
  const artifacts = new ArtifactStore(db, null, createLogger('silent'));
  return { db, artifacts, analysis, subscriptions: [] };
}

export async function withRecords(db, work) {
  const records = openRecords(db);
  try {
    return await work(records);
  } finally {
    await records.analysis.close();
  }
}
