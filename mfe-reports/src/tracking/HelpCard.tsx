import { REPORT_STATUSES, REVIEW_PROMISE_HOURS, type ReportStatus } from '@phishdown/contract';
import { Button, CaseBadge, ExternalLink, Muted, Panel, Stack } from '@phishdown/sdk';
import { LifeBuoy } from 'lucide-react';
import type { ReactElement } from 'react';

const MEANINGS: Record<ReportStatus, string> = {
  pending: 'Being checked; nobody is notified yet.',
  submitted: 'Someone who can take the site down has been told.',
  processing: 'Still up. Checks and reminders go on.',
  completed: 'The site is down. If it comes back, the case reopens.',
  rejected: 'The operator declined it, with a reason.',
};

export function HelpCard({ telegramUrl }: { telegramUrl?: string | null }): ReactElement {
  return (
    <Panel icon={LifeBuoy} title="Need Help?">
      <Muted>
        Reports are reviewed within {REVIEW_PROMISE_HOURS} hours. How soon a site goes down is up to
        its providers.
      </Muted>
      <Stack as="dl" $gap={3}>
        {REPORT_STATUSES.map((status) => (
          <div key={status}>
            <dt>
              <CaseBadge status={status} />
            </dt>
            <Muted as="dd">{MEANINGS[status]}</Muted>
          </div>
        ))}
      </Stack>
      <Muted>
        If you gave the site a password or card number, change the password or call your bank now.
      </Muted>
      {telegramUrl && (
        <Button as={ExternalLink} href={telegramUrl} data-screen-only>
          Follow in Telegram
        </Button>
      )}
    </Panel>
  );
}
