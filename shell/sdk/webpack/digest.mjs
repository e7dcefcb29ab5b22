import { createHash } from 'node:crypto';

/** @param {string | Buffer} content */
export function digest(content) {
  return createHash('sha256').update(content).digest('hex').slice(0, 10);
}
