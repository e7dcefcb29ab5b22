import type { Role } from '@phishdown/contract';

export interface ApiKeyRow {
  id: number;
  name: string;
  role: Role;
  daily_scans: number;
  key_hash: Buffer;
  created_by: string;
  created_at: Date;
  last_used_at: Date | null;
  revoked_at: Date | null;
}

export interface SignInRow {
  cookie_hash: Buffer;
  /** That of a named key or of the operator token. The sign-in lasts only while that key is valid. */
  key_hash: Buffer;
  expires_at: Date;
}
