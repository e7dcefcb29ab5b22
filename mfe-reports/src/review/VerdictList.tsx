import { reviewsSchema, type Review } from '@phishdown/contract';
import {
  Badge,
  DownloadLink,
  formatDateTime,
  links,
  Mono,
  Muted,
  Row,
  Stack,
  Untrusted,
  UntrustedLines,
} from '@phishdown/sdk';
import { Gavel } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { OPERATOR_PATH } from '../api/operator';
import { Decision } from './Decision';
import { verdictDecision } from './decisions';
import { PagedList } from './PagedList';

const ENDINGS: Partial<Record<Review['state'], string>> = {
  undone: 'Undone',
  lapsed: 'Lapsed',
  appealed: 'Ended by an appeal',
};

function VerdictItem({ review }: { review: Review }): ReactElement {
  const { id, scanId, verdict, scope, target, note, analyst, state, lapsesAt, endedAt } = review;
  const isStanding = state === 'standing';
  const tone = verdict === 'clean' ? 'green' : 'red';
  return (
    <Row as="li" $justify="space-between">
      <Stack $gap={1} style={{ flex: '1 1 18rem', minWidth: 0 }}>
        <Row $gap={2}>
          <Badge $tone={isStanding ? tone : 'neutral'}>{verdict.toUpperCase()}</Badge>
          <Mono>{target}</Mono>
          <Badge>{scope === 'host' ? 'Whole host' : 'Page'}</Badge>
          {review.isPrivate && <Badge>Private scan</Badge>}
        </Row>
        {note && <UntrustedLines>{note}</UntrustedLines>}
        <Muted>
          By <Untrusted>{analyst}</Untrusted> · {formatDateTime(review.decidedAt)} ·{' '}
          <Link to={links.scan({ id: scanId })}>Scan #{scanId}</Link>
          {isStanding && lapsesAt && ` · Lapses ${formatDateTime(lapsesAt)}`}
        </Muted>
      </Stack>
      {isStanding && <Decision {...verdictDecision('undo', id, target)} />}
      {endedAt && (
        <Muted>
          {ENDINGS[state] ?? 'Ended'} {formatDateTime(endedAt)}
        </Muted>
      )}
    </Row>
  );
}

export function VerdictList(): ReactElement {
  return (
    <PagedList
      icon={Gavel}
      title="Verdicts"
      path="/reviews"
      schema={reviewsSchema}
      aside={<DownloadLink label="Export for Training" path={`${OPERATOR_PATH}/reviews.zip`} />}
      emptyText="When an analyst marks a page or a host as malicious or clean on its threat report, the verdict appears here."
    >
      {(review) => <VerdictItem key={review.id} review={review} />}
    </PagedList>
  );
}
