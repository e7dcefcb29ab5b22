import { CASE_ACTIONS, caseSchema, type Case, type CaseAction } from '@phishdown/contract';
import {
  Button,
  Card,
  DividedList,
  fontSize,
  formatDateTime,
  Grid,
  LoadingOrFailure,
  Mono,
  Muted,
  PaddedCard,
  Panel,
  Row,
  Stack,
  UntrustedLines,
} from '@phishdown/sdk';
import { ArrowLeft, Flag, History } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { useOperatorQuery } from '../../api/operator';
import { reportTypeLabel } from '../../case/labels';
import { NoticesPanel } from '../../case/NoticesPanel';
import { entryOf, Timeline } from '../../case/Timeline';
import { Decision } from '../Decision';
import { linkTo, usePlace } from '../place';
import { EvidencePanel } from './EvidencePanel';
import { NoticeActions } from './NoticeActions';
import { Urgency } from './Urgency';

/** Notices are written and mailed in the moments after a decision. */
const REFRESH_MS = 3000;

const DECISIONS: Record<
  CaseAction,
  Omit<ComponentProps<typeof Decision>, 'subject' | 'path' | 'schema'>
> = {
  approve: {
    label: 'Approve',
    variant: 'primary',
    consequence:
      'Notices are written to those who can take the site down, and mailed where that is possible.',
    done: 'Case Approved',
  },
  reject: {
    label: 'Reject',
    consequence: 'The case closes for good, and its reporters see your reason.',
    done: 'Case Rejected',
    needsReason: true,
  },
  retry: {
    label: 'Retry Sending',
    consequence:
      'The recipients are looked up again, and notices that wait or have failed are mailed.',
    done: 'Retry Started',
  },
};

const Title = styled.h2`
  outline: none;
  font-size: ${fontSize.lg};
`;

/** The link that opened the case is gone, and may have been far down the list. */
const takeFocus = (heading: HTMLElement | null): void => heading?.focus();

function ReportsPanel({ reports }: Pick<Case, 'reports'>): ReactElement {
  return (
    <Panel icon={Flag} title="Reports">
      <DividedList>
        {reports.map(({ reportId, reportType, createdAt, description }) => (
          <li key={reportId}>
            <Muted>
              <Mono>{reportId}</Mono> · {reportTypeLabel(reportType)} · {formatDateTime(createdAt)}
            </Muted>
            <UntrustedLines>{description}</UntrustedLines>
          </li>
        ))}
      </DividedList>
    </Panel>
  );
}

function Details({ found, now }: { found: Case; now: number }): ReactElement {
  const { id, target, actions } = found;
  return (
    <>
      <PaddedCard>
        <Row $gap={4} $justify="space-between">
          <Stack $gap={2}>
            <Title ref={takeFocus} tabIndex={-1}>
              Case #{id}: <Mono>{target}</Mono>
            </Title>
            <Urgency summary={found} now={now} />
          </Stack>
          <Row>
            {CASE_ACTIONS.filter((action) => actions.includes(action)).map((action) => (
              <Decision
                key={action}
                {...DECISIONS[action]}
                subject={target}
                path={`/cases/${id}/${action}`}
                schema={caseSchema}
              />
            ))}
          </Row>
        </Row>
      </PaddedCard>
      <Grid $min="26rem" $gap={5} style={{ alignItems: 'start' }}>
        <EvidencePanel id={id} evidence={found.evidence} />
        <Stack $gap={5}>
          <ReportsPanel reports={found.reports} />
          <NoticesPanel
            notices={found.notices}
            actionsOf={(notice) => <NoticeActions caseId={id} notice={notice} />}
          />
          <Panel icon={History} title="Timeline">
            {found.events.length === 0 ? (
              <Muted>Nothing has happened yet.</Muted>
            ) : (
              <Timeline label="Events" entries={found.events.map(entryOf)} />
            )}
          </Panel>
        </Stack>
      </Grid>
    </>
  );
}

export function CaseView({ id }: { id: number }): ReactElement {
  const place = usePlace();
  const { data, dataUpdatedAt, error, refetch } = useOperatorQuery(
    `/cases/${id}`,
    caseSchema,
    REFRESH_MS,
  );
  return (
    <>
      <Row>
        <Button as={Link} to={linkTo({ ...place, case: 0 })} $variant="ghost" $size="sm">
          <ArrowLeft size={16} /> Back to Cases
        </Button>
      </Row>
      {data ? (
        <Details found={data} now={dataUpdatedAt} />
      ) : (
        <Card>
          <LoadingOrFailure
            level={2}
            title="The case could not be loaded"
            error={error}
            onRetry={refetch}
          />
        </Card>
      )}
    </>
  );
}
