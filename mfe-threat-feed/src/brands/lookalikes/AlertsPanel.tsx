import type { BrandWatch } from '@phishdown/contract';
import { Button, Fact, Facts, Muted, Notice, Panel, Untrusted } from '@phishdown/sdk';
import { Bell, Pencil, TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { RecipientsDialog } from './RecipientsDialog';

export function AlertsPanel({
  brandId,
  alerts,
}: { brandId: number } & Pick<BrandWatch, 'alerts'>): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const edit = (
    <Button $size="sm" aria-haspopup="dialog" onClick={() => setEditing(true)}>
      <Pencil size={15} /> Set Recipients
    </Button>
  );
  return (
    <Panel icon={Bell} title="Alerts" aside={edit}>
      <Facts>
        <Fact label="Mail">
          <Untrusted>{alerts.emails.join(', ') || 'Nobody'}</Untrusted>
          {!alerts.canMail && ' (SMTP_URL is not set)'}
        </Fact>
        <Fact label="Telegram">
          {alerts.telegramChatIds.join(', ') || 'Nobody'}
          {!alerts.canChat && ' (TELEGRAM_BOT_TOKEN is not set)'}
        </Fact>
      </Facts>
      <Muted>They hear once of each name that is found to serve a copy.</Muted>
      {alerts.problem && (
        <Notice tone="yellow" icon={TriangleAlert} title="An alert failed">
          <Untrusted>{alerts.problem}</Untrusted>
        </Notice>
      )}
      {isEditing && (
        <RecipientsDialog brandId={brandId} alerts={alerts} onClose={() => setEditing(false)} />
      )}
    </Panel>
  );
}
