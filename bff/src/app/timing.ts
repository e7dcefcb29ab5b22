import { LIMITS } from '../capture/limits';
import { REQUEST_DEADLINE_MS } from '../evidence/answer';
import { HEARTBEAT, type Heartbeat } from '../platform/heartbeat';
import { STOP_PATIENCE, type StopPatience } from '../platform/lifetime';

/** The long waits of a process. They are passed down as values, so that the lab can shorten them. */
export interface Timing {
  /** From the start of a visit until its browser is killed. */
  captureMs: number;
  /** How long a request to a source of evidence may go on. */
  requestMs: number;
  /** How long a search may go on. */
  searchMs: number;
  heartbeat: Heartbeat;
  /** How long a job may go on once its process has been told to stop. */
  jobGraceMs: number;
  stopPatience: StopPatience;
}

export const USUAL_TIMING: Timing = {
  captureMs: LIMITS.captureMs,
  requestMs: REQUEST_DEADLINE_MS,
  searchMs: 3000,
  heartbeat: HEARTBEAT,
  jobGraceMs: 5000,
  stopPatience: STOP_PATIENCE,
};
