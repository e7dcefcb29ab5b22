/** A file or a text that gives no links, and would give none on a second try. */
export class Unusable extends Error {
  constructor(
    readonly title: string,
    explanation: string,
  ) {
    super(explanation);
  }
}
