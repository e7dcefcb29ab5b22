import type { CampaignTakedown } from '@phishdown/contract';
import {
  Button,
  CaseBadge,
  Dialog,
  failureOf,
  Form,
  formatCount,
  formatNumber,
  links,
  Muted,
  Row,
  Untrusted,
  VerdictBadge,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useTakeDown } from '../../api/campaigns';
import { countUnfollowed, hasOpenCase } from '../open-case';
import type { CampaignDialogProps } from './dialog-props';
import { SiteNames } from './SiteNames';

function Outcome({
  opened,
  skipped,
  onClose,
}: CampaignTakedown & { onClose: () => void }): ReactElement {
  return (
    <>
      <SiteNames label="Opened" sites={opened}>
        {({ domain, caseId }) => (
          <Link to={links.case(caseId)} aria-label={`View case for ${domain}`}>
            View case
          </Link>
        )}
      </SiteNames>
      <SiteNames label="Left out" sites={skipped}>
        {({ reason }) => (
          <Muted style={{ width: '100%' }}>
            <Untrusted>{reason}</Untrusted>
          </Muted>
        )}
      </SiteNames>
      <Row $justify="flex-end">
        <Button $variant="primary" autoFocus onClick={onClose}>
          Done
        </Button>
      </Row>
    </>
  );
}

function headingOf(outcome: CampaignTakedown | undefined): { title: string; description: string } {
  if (!outcome) {
    return {
      title: 'Take Down This Campaign?',
      description:
        'Each site that is still up gets a case, and is verified by a fresh scan. Each host and registrar then gets one notice that lists all of its sites.',
    };
  }
  if (outcome.opened.length === 0)
    return { title: 'No Case Opened', description: 'No site needed a new case.' };
  return {
    title: `${formatCount(outcome.opened.length, 'Case')} Opened`,
    description:
      'Each site is now verified and followed on its own. This page shows how they stand.',
  };
}

export function TakeDownDialog({ campaign, onClose }: CampaignDialogProps): ReactElement {
  const { mutate, data: outcome, isPending, error } = useTakeDown(campaign.id);
  const live = campaign.sites.filter(({ state }) => state === 'up');
  const unnamed = campaign.sitesUp - live.length;
  return (
    <Dialog {...headingOf(outcome)} onClose={onClose}>
      {outcome ? (
        <Outcome {...outcome} onClose={onClose} />
      ) : (
        <Form
          submitLabel={`Take Down ${formatCount(countUnfollowed(campaign), 'Site')}`}
          pendingLabel="Opening cases..."
          variant="danger"
          canSubmit
          isPending={isPending}
          failure={failureOf('The takedown did not start', error)}
          onSubmit={() => mutate(unnamed > 0 ? undefined : live.map(({ domain }) => domain))}
          onCancel={onClose}
        >
          <SiteNames label="Sites that are still up" sites={live}>
            {(site) =>
              site.caseStatus && hasOpenCase(site) ? (
                <Row>
                  Has a case <CaseBadge status={site.caseStatus} />
                </Row>
              ) : (
                <VerdictBadge verdict={site.verdict} />
              )
            }
          </SiteNames>
          {unnamed > 0 && (
            <Muted>And {formatNumber(unnamed)} more, which do not fit on this page.</Muted>
          )}
        </Form>
      )}
    </Dialog>
  );
}
