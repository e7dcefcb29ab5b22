import pidusage from 'pidusage';

/** The resident memory of these processes, summed. One that has exited meanwhile counts for nothing. */
export async function residentBytes(pids: number[]): Promise<number> {
  const usages: Record<string, { memory: number } | null> = await pidusage(pids).catch(() => ({}));
  return Object.values(usages).reduce((sum, usage) => sum + (usage?.memory ?? 0), 0);
}
