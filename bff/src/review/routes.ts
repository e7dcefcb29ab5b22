import type { InstallationProblem } from '@phishdown/contract';
import { countOf, type Database } from '@phishdown/db';

import { heldList } from '../listing/held';
import { listImports } from '../listing/sources';
import type { Handlers, RoutesUnder } from '../platform/http/handlers';
import type { ScanRecords } from '../scans/services';
import { takedownTimes } from '../takedown/times';
import { appealList, appealReviewHandlers } from './appeals';
import { caseList } from './case-list';
import { caseHandlers, type DeskServices } from './cases';
import { heldEntryHandlers } from './held';
import { queuePage } from './queue';
import { suspectHandlers } from './suspects/routes';
import { waitingSuspects } from './suspects/store';
import { verdictHandlers } from './verdicts/routes';
import type { VerdictServices } from './verdicts/spread';

type DeskPart = 'overview' | 'queue' | 'takedown-times' | 'lists';
type DecisionPart = 'cases' | 'appeals' | 'held' | 'suspects' | 'scans' | 'reviews';
type ReviewRoute = RoutesUnder<`/api/operator/${DeskPart | DecisionPart}`>;

export interface ReviewOptions {
  db: Database;
  verdicts: ScanRecords & VerdictServices;
  deskServices(this: void): DeskServices;
  readProblems(this: void): Promise<InstallationProblem[]>;
}

export function reviewHandlers({
  db,
  verdicts,
  deskServices,
  readProblems,
}: ReviewOptions): Handlers<ReviewRoute> {
  return {
    'GET /api/operator/overview': async () => ({
      cases: await countOf(caseList(db, 'waiting')),
      appeals: await countOf(appealList(db, 'waiting')),
      held: await countOf(heldList(db).where({ needs_decision: true })),
      suspects: await countOf(waitingSuspects(db)),
      canSendMail: deskServices().canSendMail,
      problems: await readProblems(),
    }),
    'GET /api/operator/queue': ({ query }) => queuePage(db, query.offset),
    'GET /api/operator/takedown-times': () => takedownTimes(db),

    'GET /api/operator/lists': async () => ({ lists: await listImports(db) }),
    ...caseHandlers(db, deskServices),
    ...appealReviewHandlers(db, verdicts),
    ...heldEntryHandlers(db, verdicts),
    ...verdictHandlers(verdicts),
    ...suspectHandlers(db),
  };
}
