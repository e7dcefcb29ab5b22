import type {
  DnsRecord,
  ListMatch,
  Registration,
  Source,
  SslInfo,
  VirusTotalData,
} from '@phishdown/contract';

/** One source's answer. `data` is there exactly when the outcome is `found`. */
export interface Answer<Data> extends Pick<Source, 'outcome' | 'detail'> {
  data?: Data;
}

/** An address registry's record of the block that holds an address. */
export interface AddressBlock {
  owner: string | null;
  range: string | null;
  countryCode: string | null;
  abuseEmails: string[];
  /** This and `parent` are missing from what an earlier release stored. */
  abuseForms?: string[];
  /** Null if the record names no larger block around this one. Not every registry links to it. */
  parent?: { url: string | null } | null;
}

/** The network that announces an address to the internet. */
export interface NetworkOwner {
  asn: number;
  name: string | null;
  prefix: string;
  countryCode: string | null;
}

export interface UrlscanReport {
  id: string;
  reportUrl: string;
  isMalicious: boolean;
  brands: string[];
  categories: string[];
}

/** What the sources say about the host that served the page. */
export interface HostEvidence {
  dns: Answer<DnsRecord[]>;
  certificate: Answer<SslInfo>;
  registration: Answer<Registration>;
  addressBlock: Answer<AddressBlock>;
  networkOwner: Answer<NetworkOwner>;
}

/** What the slow services say about the address that was submitted. */
export interface VendorEvidence {
  urlscan: Answer<UrlscanReport>;
  virusTotal: Answer<VirusTotalData>;
}
export type VendorId = keyof VendorEvidence;

/** A list's entry that covers one hop. */
export interface ListHit extends Pick<ListMatch, 'entry' | 'scope' | 'source'> {
  url: string;
  isOwn: boolean;
}

export interface Answers extends HostEvidence, VendorEvidence {
  technologies: Answer<string[]>;
  lists: Answer<ListHit[]>;
}

/** The parts of the judged page that a convicted kit has too. */
export interface SharedParts {
  parts: { kind: string; label?: string }[];
  /** One of them does what no honest page does. */
  isTelling: boolean;
  /** A convicted scan that has them. */
  scanId?: number;
}

export interface Evidence extends Answers {
  sharedParts?: SharedParts;
  /** In days, at the time of the scan, so that a replay gives the same verdict. */
  domainAge: number | null;
}
