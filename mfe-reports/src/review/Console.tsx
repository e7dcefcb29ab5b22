import { operatorOverviewSchema } from '@phishdown/contract';
import {
  Badge,
  Card,
  formatNumber,
  Heading,
  LoadingOrFailure,
  Mono,
  Notice,
  PageLayout,
  Row,
  StaleWarning,
  VisuallyHidden,
} from '@phishdown/sdk';
import { MailX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useOperatorQuery, useRefreshFailure } from '../api/operator';
import { ActionList } from './ActionList';
import { AppealList } from './AppealList';
import { CaseList } from './cases/CaseList';
import { CaseView } from './cases/CaseView';
import { OpenCase } from './cases/OpenCase';
import { HealthBanner } from './HealthBanner';
import { HeldList } from './HeldList';
import { ListImports } from './lists/ListImports';
import { linkTo, usePlace, type Section } from './place';
import { Queue } from './queue/Queue';
import { Tab } from './Tab';
import { TakedownTimes } from './times/TakedownTimes';
import { VerdictList } from './VerdictList';

export function Console(): ReactElement {
  const place = usePlace();
  const { data: overview, error, refetch } = useOperatorQuery('/overview', operatorOverviewSchema);
  const stale = useRefreshFailure();

  const shownCase = place.case ? <CaseView key={place.case} id={place.case} /> : null;
  const sections: { id: Section; label: string; waiting?: number; content: ReactNode }[] = [
    {
      id: 'queue',
      label: 'Queue',
      waiting: overview && overview.cases + overview.appeals + overview.held + overview.suspects,
      content: shownCase ?? <Queue />,
    },
    { id: 'cases', label: 'Cases', waiting: overview?.cases, content: shownCase ?? <CaseList /> },
    { id: 'appeals', label: 'Appeals', waiting: overview?.appeals, content: <AppealList /> },
    { id: 'held', label: 'Held Back', waiting: overview?.held, content: <HeldList /> },
    { id: 'verdicts', label: 'Verdicts', content: <VerdictList /> },
    { id: 'times', label: 'Takedown Times', content: <TakedownTimes /> },
    { id: 'lists', label: 'Lists', content: <ListImports /> },
    { id: 'actions', label: 'Record', content: <ActionList /> },
  ];

  return (
    <PageLayout>
      <Heading level={1} title="Operator Review" lead="What waits for your decision.">
        <OpenCase />
      </Heading>
      {overview ? (
        <>
          <StaleWarning error={stale.error} onRetry={stale.retry} />
          <HealthBanner problems={overview.problems} />
          {!overview.canSendMail && (
            <Notice icon={MailX} title="No mail server is set">
              Notices wait for a person to send them. Set <Mono>SMTP_URL</Mono> to have them mailed.
            </Notice>
          )}
          <Row as="nav" aria-label="Sections" $gap={1}>
            {sections.map(({ id, label, waiting = 0 }) => (
              <Tab key={id} to={linkTo({ section: id })} aria-current={id === place.section}>
                {label}{' '}
                {waiting > 0 && (
                  <Badge $tone="accent">
                    {formatNumber(waiting)} <VisuallyHidden>waiting</VisuallyHidden>
                  </Badge>
                )}
              </Tab>
            ))}
          </Row>
          {sections.find(({ id }) => id === place.section)?.content}
        </>
      ) : (
        <Card>
          <LoadingOrFailure
            level={2}
            title="The review could not be loaded"
            error={error}
            onRetry={refetch}
          />
        </Card>
      )}
    </PageLayout>
  );
}
