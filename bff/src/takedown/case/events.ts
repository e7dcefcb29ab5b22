import type { ReportStatus } from '@phishdown/contract';
import { Topic } from '../../platform/topic';

export interface CaseStatusChange {
  caseId: number;
  before: ReportStatus;
  status: ReportStatus;
}

export const CASE_STATUS_CHANGES = new Topic<CaseStatusChange>();
