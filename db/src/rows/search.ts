import type { Fact, FoundScan, SearchField } from '@phishdown/contract';

export interface StoredFact extends Pick<Fact, 'value' | 'note'> {
  field: SearchField;
  /** It was read from the scan's artifacts, so it cannot be read again once they are purged. */
  isCaptured?: true;
}

export interface SearchScanRow {
  scan_id: number;
  is_private: boolean;
  key_id: number | null;
  /** Each field's values as one text, which wildcards and phrases are checked against. */
  texts: Partial<Record<SearchField, string>>;
  shown: Pick<
    FoundScan,
    'uuid' | 'url' | 'finalUrl' | 'title' | 'brand' | 'ip' | 'asn' | 'network'
  >;
  facts: StoredFact[];
}

/** Which scans of one block of IDs have a term: a few as `slots`, or many as `bits`. */
export interface SearchTermRow {
  term: string;
  block: number;
  slots: number[] | null;
  bits: string | null;
}
