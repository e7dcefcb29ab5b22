export interface MispEventRow {
  uuid: string;
  info: string;
  /** What `info` becomes once nothing in the event stands. It names no site. */
  plain_info: string;
  /** As `YYYY-MM-DD`. */
  date: string;
  /** In whole seconds, and later with every change. */
  changed_at: Date;
}

export interface MispAttributeRow {
  uuid: string;
  event_uuid: string;
  type: 'domain' | 'hostname' | 'url';
  value: string;
  is_deleted: boolean;
  changed_at: Date;
}
