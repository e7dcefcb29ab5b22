import type { ReportRow } from '@phishdown/db';
import type { ScanRecords } from '../../scans/services';
import type { TakedownServices } from '../services';

export type Intake = ScanRecords & Pick<TakedownServices, 'schedule' | 'onTakenIn'>;

export type Origin =
  | { by: 'report'; report: ReportRow }
  | { by: 'operator' }
  /** A check of another site has led here. */
  | { by: 'check' }
  /** The fresh scan of a case that was opened unverified. */
  | { by: 'group'; caseId: number }
  /** A conviction adds to the cases that it concerns, and opens none. `caseId` names one whose link led to it. */
  | { by: 'conviction'; caseId?: number };
