import type { Knex } from 'knex';
import type { Json } from './connect';
import type { CampaignRow, KitKeyRow, KitLinkRow, KitScanRow } from './rows/campaigns';
import type { KitRuleDownloadRow } from './rows/kit-rules';
import type {
  FeedChangeRow,
  FeedStateRow,
  HeldEntryRow,
  ListEntryRow,
  ListSourceRow,
  OwnEntryRow,
  PhishingDomainRow,
} from './rows/listing';
import type { BrandWatchRow, LookalikeRow } from './rows/lookalikes';
import type { HeartbeatRow, JobRow, OperatorActionRow, RemoteReleaseRow } from './rows/operations';
import type {
  BrandCatalogueRow,
  BrandLookBackRow,
  BrandMarkRow,
  BrandMatchRow,
  BrandPageRow,
  OwnBrandRow,
} from './rows/own-brands';
import type { BatchItemRow, BatchRow, ScanQueueRow } from './rows/queue';
import type { CaseRulingRow, ListRulingRow, ReviewRow, SuspectRow } from './rows/review';
import type {
  ArtifactRow,
  ArtifactUseRow,
  DetectionRow,
  ScanCreditRow,
  ScanPageRow,
  ScanPageV1Row,
  ScanRow,
  SourceAnswerRow,
} from './rows/scans';
import type { SearchScanRow, SearchTermRow } from './rows/search';
import type { MispAttributeRow, MispEventRow } from './rows/sharing';
import type {
  AppealRow,
  CaseEventRow,
  CaseGroupRow,
  CaseNoteRow,
  CasePageRow,
  CaseRow,
  EmailContactRow,
  NoticeRow,
  ReportRow,
  SubscriptionRow,
} from './rows/takedown';
import type { ApiKeyRow, SignInRow } from './rows/team';
import type { WebhookDeliveryRow, WebhookRow } from './rows/webhooks';

/** What may be written to a row. A `jsonb` column also takes its value as `storableJson` made it. */
export type RowChanges<Row> = {
  [Column in keyof Row]?: Row[Column] | Json<NonNullable<Row[Column]>>;
};

export type Table<Row> = Knex.CompositeTableType<
  Row,
  Knex.MaybeRawRecord<RowChanges<Row>>,
  Knex.MaybeRawRecord<RowChanges<Row>>
>;

// With these declared, `db('scans')` knows its columns and no query needs a type argument.
declare module 'knex/types/tables' {
  interface Tables {
    api_keys: Table<ApiKeyRow>;
    appeals: Table<AppealRow>;
    artifact_uses: Table<ArtifactUseRow>;
    artifacts: Table<ArtifactRow>;
    batch_items: Table<BatchItemRow>;
    batches: Table<BatchRow>;
    brand_watches: Table<BrandWatchRow>;
    brand_catalogues: Table<BrandCatalogueRow>;
    brand_look_backs: Table<BrandLookBackRow>;
    brand_marks: Table<BrandMarkRow>;
    brand_matches: Table<BrandMatchRow>;
    brand_pages: Table<BrandPageRow>;
    campaigns: Table<CampaignRow>;
    case_events: Table<CaseEventRow>;
    case_groups: Table<CaseGroupRow>;
    case_notes: Table<CaseNoteRow>;
    case_pages: Table<CasePageRow>;
    case_rulings: Table<CaseRulingRow>;
    cases: Table<CaseRow>;
    delistings: Table<{ target: string; created_at: Date }>;
    detections: Table<DetectionRow>;
    email_contacts: Table<EmailContactRow>;
    feed_changes: Table<FeedChangeRow>;
    feed_state: Table<FeedStateRow>;
    feed_urls: Table<{ target: string }>;
    held_entries: Table<HeldEntryRow>;
    instance_values: Table<{ name: string; value: string }>;
    job_crashes: Table<{ job_id: string; pool_id: string }>;
    kit_keys: Table<KitKeyRow>;
    kit_links: Table<KitLinkRow>;
    kit_rule_downloads: Table<KitRuleDownloadRow>;
    kit_scans: Table<KitScanRow>;
    knex_migrations: Table<{ name: string }>;
    list_entries: Table<ListEntryRow>;
    list_rulings: Table<ListRulingRow>;
    list_sources: Table<ListSourceRow>;
    lookalikes: Table<LookalikeRow>;
    misp_attributes: Table<MispAttributeRow>;
    misp_events: Table<MispEventRow>;
    notices: Table<NoticeRow>;
    operator_actions: Table<OperatorActionRow>;
    own_brands: Table<OwnBrandRow>;
    own_entries: Table<OwnEntryRow>;
    phishing_domains: Table<PhishingDomainRow>;
    popular_domains: Table<{ domain: string; ranked_at: Date }>;
    remote_releases: Table<RemoteReleaseRow>;
    reports: Table<ReportRow>;
    reviews: Table<ReviewRow>;
    scan_credits: Table<ScanCreditRow>;
    scan_pages: Table<ScanPageRow>;
    scan_pages_v1: Table<ScanPageV1Row>;
    scan_queue: Table<ScanQueueRow>;
    scans: Table<ScanRow>;
    search_scans: Table<SearchScanRow>;
    search_terms: Table<SearchTermRow>;
    sign_ins: Table<SignInRow>;
    source_answers: Table<SourceAnswerRow>;
    source_pauses: Table<{ quota: string; ends_at: Date }>;
    source_requests: Table<{ quota: string; sent_at: Date }>;
    subscriptions: Table<SubscriptionRow>;
    suspects: Table<SuspectRow>;
    telegram_chats: Table<{ chat_id: string; started_at: Date }>;
    webhook_deliveries: Table<WebhookDeliveryRow>;
    webhooks: Table<WebhookRow>;
    worker_heartbeats: Table<HeartbeatRow>;
    'graphile_worker.jobs': Table<JobRow>;

    /** A temporary table: the targets whose entries the current transaction has changed. */
    changed: Table<{ target: string }>;
  }
}
