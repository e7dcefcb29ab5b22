/** A rule cannot be used. The message tells its author why. */
export class BadRule extends Error {}
