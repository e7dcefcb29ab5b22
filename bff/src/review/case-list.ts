import type { CaseSummary, OperatorQuery } from '@phishdown/contract';
import type { Database, Knex } from '@phishdown/db';
import { CHECKS_TO_CONFIRM, OPEN_STATUSES } from '../takedown/case/machine';
import type { StoredCase } from '../takedown/case/store';
import { NEEDS_PERSON } from '../takedown/notices/store';
import { describeHost } from '../urls/host';

const NEEDS = `case
  when status not in ('pending', 'submitted', 'processing') then null
  when is_verifying and not is_approved then null
  when not is_approved then 'decision'
  when exists (select from notices join cases own on own.id = case_id
    where (own.id = cases.id or own.merged_into = cases.id) and ${NEEDS_PERSON}) then 'sending'
  when unclear_streak >= ${CHECKS_TO_CONFIRM} then 'looking'
  end`;

export type SummaryRow = Pick<StoredCase, 'id' | 'target' | 'host' | 'status' | 'created_at'> &
  Pick<CaseSummary, 'needs' | 'score' | 'reportCount'> & { brand: string | null };

export function caseList(db: Database, view: OperatorQuery['view']): Knex.QueryBuilder {
  const all = db('cases')
    .whereNull('merged_into')
    .select(
      'id',
      'target',
      'host',
      'status',
      'created_at',
      db.raw(`${NEEDS} as needs, (evidence->>'score')::int as score, evidence->>'brand' as brand,
      (select count(*)::int from reports where case_id = cases.id) as "reportCount"`),
    );
  return view === 'all'
    ? all.orderBy('id', 'desc')
    : all
        .whereIn('status', OPEN_STATUSES)
        .whereRaw(`${NEEDS} is not null`)
        .orderBy(['created_at', 'id']);
}

export function summaryOf({ host, created_at, brand: _brand, ...rest }: SummaryRow): CaseSummary {
  return { ...rest, host: describeHost(host), createdAt: created_at.toISOString() };
}
