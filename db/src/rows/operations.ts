import type { HealthProblem, ShellConfig } from '@phishdown/contract';

export interface OperatorActionRow {
  id: number;
  at: Date;
  action: string;
  subject: string;
  note: string | null;
  /** The name of the key that did it. */
  actor: string;
  client: string;
}

export interface RemoteReleaseRow {
  id: number;
  remote: keyof ShellConfig['remotes'];
  url: string;
  released_at: Date;
  rolled_back_at: Date | null;
}

/** What a worker says of itself with each heartbeat. */
export interface WorkerReport {
  /** Its machine's name and its process ID. */
  name: string;
  problems: HealthProblem[];
}

export interface HeartbeatRow {
  pool_id: string;
  seen_at: Date;
  report: WorkerReport | null;
}

/** The columns of graphile-worker's `jobs` view that are read here. */
export interface JobRow {
  id: string;
  task_identifier: string;
  attempts: number;
  max_attempts: number;
  run_at: Date;
  locked_at: Date | null;
  locked_by: string | null;
}
