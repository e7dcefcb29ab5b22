/** Each is well above what people really bring. The contract states the limit on a file's size. */
export const LIMITS = {
  /** Files inside files, such as a mail attached to a mail. */
  nesting: 12,
  /** Attachments, embedded pictures and files in archives, in all. */
  parts: 1000,
  unzippedMb: 200,
  zipEntries: 10_000,
  megapixels: 120,
  /** Of one TIFF or animation. */
  frames: 20,
  pdfPages: 1000,
  links: 20_000,
  /** After this, no more QR codes are looked for, so that the other links still come back in time. */
  qrSeconds: 25,
};

/** Its message is a clause for the user, such as "it is protected by a password". */
export class Unreadable extends Error {
  constructor(
    why: string,
    readonly code = 'unreadable_file',
  ) {
    super(why);
  }
}

export class OverLimit extends Unreadable {
  constructor(why: string) {
    super(why, 'file_over_limit');
  }
}

export class PasswordProtected extends Unreadable {
  constructor() {
    super('it is protected by a password', 'file_protected');
  }
}
