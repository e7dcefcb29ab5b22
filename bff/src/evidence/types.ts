import type { DnsRecord, Source, SslInfo } from '@phishdown/contract';

/** One source's answer. `data` is there exactly when the outcome is `found`. */
export interface Answer<Data> extends Pick<Source, 'outcome' | 'detail'> {
  data?: Data;
}

/** What the sources say about the host that served the page. */
export interface Evidence {
  dns: Answer<DnsRecord[]>;
  certificate: Answer<SslInfo>;
}
