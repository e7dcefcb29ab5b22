/** Only Linux answers on all of 127.0.0.0/8. */
const HAS_MANY = process.platform === 'linux';

export const LAB_ADDRESS = HAS_MANY ? '127.77.0.1' : '127.0.0.1';

/** A second hosting provider, whose address serves the lab's sites too. Null where loopback has only one. */
export const SECOND_HOST = HAS_MANY
  ? { address: '127.77.2.1', name: 'Tidewater Servers Ltd', desk: 'abuse@tidewater.example' }
  : null;
