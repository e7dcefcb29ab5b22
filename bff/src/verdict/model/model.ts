import type { Curve } from './curve';
import type { Linear } from './linear';
import type { PageModel } from './page-model';
import type { UrlModel } from './url-model';

export interface Model {
  url: UrlModel;
  page: PageModel;
  /** From each model's log-odds to a score. */
  curves: { url: Curve; page: Curve };
}

/** The weights file: the model as JSON, with its byte tables in base64. */
export type Packed<Part = Model> = Part extends Int8Array | Uint8Array
  ? string
  : Part extends number | unknown[]
    ? Part
    : { [Key in keyof Part]: Packed<Part[Key]> };

export function pack(model: Model): string {
  return JSON.stringify(model, (_key, value: unknown) =>
    ArrayBuffer.isView(value)
      ? Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64')
      : value,
  );
}

export function unpack({ url, page, curves }: Packed): Model {
  const linear = (terms: Packed<Linear>): Linear => ({
    ...terms,
    weights: new Int8Array(Buffer.from(terms.weights, 'base64')),
  });
  return {
    url: {
      terms: linear(url.terms),
      familiarity: Buffer.from(url.familiarity, 'base64'),
      trees: url.trees,
    },
    page: { terms: linear(page.terms), trees: page.trees },
    curves,
  };
}
