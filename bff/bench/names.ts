import { seededRandom } from '../training/random';

const WORDS =
  'login secure wallet claim verify account pay mail support drop app web token bank'.split(' ');
const ENDINGS = 'com com com net org xyz top io app pages.dev vercel.app co.uk ru cn'.split(' ');

/** Distinct made-up names, shaped like those on real lists. They are never resolved. */
export function madeUpNames(count: number): string[] {
  const random = seededRandom(7);
  const pick = (from: string[]): string => from[Math.floor(random() * from.length)] as string;
  return Array.from({ length: count }, (_none, at) => {
    const noise = Math.floor(random() * 36 ** 3).toString(36);
    return `${pick(WORDS)}${noise}-${at.toString(36)}${pick(WORDS)}.${pick(ENDINGS)}`;
  });
}
