import type {
  AppealStatus,
  CaseEvidence,
  Download,
  EventKind,
  FieldKind,
  NoticeState,
  RecipientRole,
  ReferrerChoice,
  ReportStatus,
  ReportType,
  UserAgentChoice,
} from '@phishdown/contract';

export interface ReportRow {
  id: number;
  report_id: string;
  scan_id: number | null;
  case_id: number | null;
  url: string;
  report_type: ReportType;
  status: ReportStatus;
  description: string;
  /** Names the scan that verified this report. The case keeps what it saw. */
  evidence: { scanId: number } | null;
  submitter_email: string | null;
  telegram_chat_id: string | null;
  fingerprint: Buffer | null;
  /** Set on a private report. */
  access_key_hash: Buffer | null;
  created_at: Date;
  updated_at: Date;
}

/** Why a case is about the whole site, or only about its pages. */
export type ScopeBasis = 'root_convicted' | 'new_and_deceptive' | 'root_harmless' | 'operator';

/** What notices are worded from. Evidence of format version 1 lacks the optional fields. */
export interface FrozenEvidence extends CaseEvidence {
  scopeBasis?: ScopeBasis | null;
  method?: 'browser' | 'http';
  /** The exit that the scan was made through. */
  location?: string | null;
  fieldKinds?: FieldKind[];
  download?: Download | null;
  /** Other people's lists that name the page. */
  listedBy?: string[];
}

/** A page that a case's checks visit. Only `shown_url` may be shown: the other addresses may be somebody's own. */
export interface CasePageRow {
  id: number;
  case_id: number;
  /** The scan that saw the page, which later ones are compared with. */
  scan_id: number;
  url: string;
  user_agent: UserAgentChoice;
  referrer: ReferrerChoice;
  /** The exit that saw the page, as in `ScanRow`. */
  location: string | null;
  shown_url: string;
  /** The link that led to the page, where that is another address. */
  entry_url: string | null;
  /** Whose link this is, named by the link as it came in. Null for a page that we found ourselves. */
  source_url: string | null;
  was_malicious: boolean;
  /** Someone reported a page here that is not the one which was approved. A check cannot tell if that is harmless. */
  is_unreviewed: boolean;
  is_up: boolean;
  created_at: Date;
}

export interface CaseRow {
  id: number;
  target: string;
  host: string;
  status: ReportStatus;
  is_approved: boolean;
  down_streak: number;
  check_step: number;
  /** While set, new reports on the target join this case. */
  is_watched: boolean;
  is_takedown: boolean;
  scan_id: number;
  evidence: FrozenEvidence;
  /** Whose link gave the evidence, as in `CasePageRow`. */
  source_url: string | null;
  report_type: ReportType;
  /** A `check` opens a case when it finds that a scam has moved to another site. */
  opened_by: 'report' | 'operator' | 'check' | 'group';
  /** The group whose notices it shares. */
  group_id: number | null;
  /** It was opened on an earlier scan, and its own fresh one has not ended. */
  is_verifying: boolean;
  /** Where the site was last seen. */
  ip: string | null;
  /** The site has returned or moved since its contacts were last found. */
  are_contacts_stale: boolean;
  /** The operator took these recipients out. */
  dropped_contacts: string[];
  /** Checks in a row that could not tell whether the site is up. */
  unclear_streak: number;
  /** When the first of the checks in a row that found the site down began. */
  down_since: Date | null;
  /** The case that took this one over. That is never itself a merged one. */
  merged_into: number | null;
  /** From format version 1, until it has been moved to the artifact store. */
  screenshot_v1: Buffer | null;
  rejection_reason: string | null;
  created_at: Date;
  notified_at: Date | null;
  completed_at: Date | null;
  last_checked_at: Date | null;
  next_check_at: Date | null;
}

export interface CaseEventRow {
  id: number;
  case_id: number;
  kind: EventKind;
  text: string;
  at: Date;
}

export interface CaseNoteRow {
  id: number;
  case_id: number;
  text: string;
  at: Date;
}

export interface CaseGroupRow {
  id: number;
  /** When its first notices go out at the latest. Null once they wait no longer. */
  first_notices_by: Date | null;
}

/** What a joint notice says of one case. All of it is defanged. */
export interface NoticeEntry {
  kind: string;
  host: string;
  url: string;
  brand: string | null;
  request: string;
  /** What the page does, what we ask, and the evidence. */
  account: string;
  closing: string;
}

export interface NoticeRow {
  id: number;
  case_id: number;
  /** 0 for a recipient's first notice, then one more for each that follows. */
  round: number;
  role: RecipientRole;
  recipient: string;
  email: string | null;
  form_url: string | null;
  state: NoticeState;
  uuid: string;
  /** Notices that share it go out as one message. */
  message_id: string;
  subject: string;
  text: string;
  xarf: object | null;
  /** Null on a notice from an earlier release. */
  entry: NoticeEntry | null;
  /** It is queued, and waits for the notices of the other cases in its group. */
  is_gathering: boolean;
  /** Set while the mail server refuses a queued notice because of our settings. Only the operator may read it. */
  settings_fault: string | null;
  /** Why the last try to mail it failed. Only the operator may read it. */
  last_error: string | null;
  next_try_at: Date | null;
  /** Whose links it quotes, as in `CasePageRow`. */
  source_urls: string[];
  /** The operator changed its wording. */
  is_edited: boolean;
  /** The operator added its recipient. */
  is_added: boolean;
  /** False once the site has left this recipient. */
  is_responsible: boolean;
  created_at: Date;
  sent_at: Date | null;
}

export interface SubscriptionRow {
  id: number;
  report_id: number;
  channel: 'email' | 'telegram';
  address: string;
  is_confirmed: boolean;
  /** Whether a confirmation link was mailed for it. */
  is_asked: boolean;
}

export interface EmailContactRow {
  address: string;
  /** The same for all addresses that reach one inbox. */
  mailbox: string;
  token: string;
  state: 'asked' | 'confirmed' | 'stopped';
  asked_at: Date;
  /** Confirmation links that were mailed lately, and not answered. */
  unanswered: number;
  /** No mail may go to its inbox, not even a confirmation link. */
  is_blocked: boolean;
}

export interface AppealRow {
  id: number;
  appeal_id: string;
  target: string;
  host: string;
  reason: string;
  status: AppealStatus;
  proof_value: string | null;
  decision_reason: string | null;
  created_at: Date;
  proved_at: Date | null;
  decided_at: Date | null;
}
