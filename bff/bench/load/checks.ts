export interface Check {
  name: string;
  value: number | string;
  holds: boolean;
}

/** Holds if all of `expected` are kept. With nothing to expect it fails, since it would prove nothing. */
export async function allKept<Item>(
  name: string,
  expected: Item[],
  isKept: (item: Item) => boolean | Promise<boolean>,
): Promise<Check> {
  const lost: Item[] = [];
  for (const item of expected) if (!(await isKept(item))) lost.push(item);
  if (lost.length > 0) console.error(`${name}, but not: ${JSON.stringify(lost).slice(0, 600)}`);
  const value = `${expected.length - lost.length} of ${expected.length}`;
  return { name, value, holds: expected.length > 0 && lost.length === 0 };
}

/** Prints the checks, and fails the run unless all of them hold. */
export function judge(checks: Check[]): void {
  console.table(Object.fromEntries(checks.map(({ name, ...rest }) => [name, rest])));
  if (!checks.every(({ holds }) => holds)) process.exitCode = 1;
}
