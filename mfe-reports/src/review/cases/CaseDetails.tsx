import { CASE_ACTIONS, type Case } from '@phishdown/contract';
import {
  DownloadLink,
  fontSize,
  Grid,
  Mono,
  Muted,
  Notice,
  PaddedCard,
  Panel,
  Row,
  Stack,
} from '@phishdown/sdk';
import { Eye, History } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { OPERATOR_PATH } from '../../api/operator';
import { NoticesPanel } from '../../case/NoticesPanel';
import { entryOf, Timeline } from '../../case/Timeline';
import { Decision } from '../Decision';
import { caseDecision } from '../decisions';
import { ApproveDrafts } from '../drafts/ApproveDrafts';
import { DraftsPanel } from '../drafts/DraftsPanel';
import { useDrafts } from '../drafts/use-drafts';
import { takeFocus } from '../focus';
import { EvidencePanel } from './EvidencePanel';
import { NotesPanel } from './NotesPanel';
import { NoticeActions } from './NoticeActions';
import { PagesPanel } from './PagesPanel';
import { ReportsPanel } from './ReportsPanel';
import { Urgency } from './Urgency';

const Title = styled.h2`
  outline: none;
  font-size: ${fontSize.lg};
`;

export function CaseDetails({ found, now }: { found: Case; now: number }): ReactElement {
  const { id, target, actions, notices, events } = found;
  const editor = useDrafts(found);
  const isUndecided = actions.includes('approve');
  return (
    <>
      <PaddedCard>
        <Row $gap={4} $justify="space-between">
          <Stack $gap={2}>
            {/* The link that opened the case is gone, and may have been far down the list. */}
            <Title ref={takeFocus} tabIndex={-1}>
              Case #{id}: <Mono>{target}</Mono>
            </Title>
            <Urgency summary={found} now={now} />
          </Stack>
          <Row>
            {CASE_ACTIONS.filter((action) => actions.includes(action)).map((action) =>
              action === 'approve' ? (
                <ApproveDrafts key={action} found={found} editor={editor} />
              ) : (
                <Decision key={action} {...caseDecision(action, id, target)} />
              ),
            )}
            <DownloadLink
              label="Download Evidence"
              path={`${OPERATOR_PATH}/cases/${id}/bundle.zip`}
            />
          </Row>
        </Row>
      </PaddedCard>
      {found.needs === 'looking' && (
        <Notice tone="yellow" icon={Eye} title="Our checks cannot tell whether this site is down">
          Look at its pages from a safe machine. If the threat is gone, choose Mark as Down.
        </Notice>
      )}
      <Grid $min="26rem" $gap={5} style={{ alignItems: 'start' }}>
        <Stack $gap={5}>
          <EvidencePanel id={id} evidence={found.evidence} />
          <PagesPanel pages={found.pages} />
          <ReportsPanel reports={found.reports} />
        </Stack>
        <Stack $gap={5}>
          {isUndecided && <DraftsPanel found={found} editor={editor} />}
          {(!isUndecided || notices.length > 0) && (
            <NoticesPanel
              notices={notices}
              actionsOf={(notice) => <NoticeActions caseId={id} notice={notice} />}
            />
          )}
          <NotesPanel id={id} notes={found.notes} />
          <Panel icon={History} title="Timeline">
            {events.length === 0 ? (
              <Muted>Nothing has happened yet.</Muted>
            ) : (
              <Timeline label="Events" entries={events.map(entryOf)} />
            )}
          </Panel>
        </Stack>
      </Grid>
    </>
  );
}
