import type { Campaign } from '@phishdown/contract';
import { Badge, Button, Row } from '@phishdown/sdk';
import { Flag, Merge, Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { countUnfollowed } from '../open-case';
import { MergeDialog } from './MergeDialog';
import { RenameDialog } from './RenameDialog';
import { TakeDownDialog } from './TakeDownDialog';

export function Actions({ campaign }: { campaign: Campaign }): ReactElement {
  const [dialog, setDialog] = useState<'rename' | 'merge' | 'takedown' | null>(null);
  const props = { campaign, onClose: () => setDialog(null) };
  const unfollowed = countUnfollowed(campaign);
  return (
    <Row data-screen-only>
      <Button $size="sm" aria-haspopup="dialog" onClick={() => setDialog('rename')}>
        <Pencil size={15} /> Rename
      </Button>
      <Button $size="sm" aria-haspopup="dialog" onClick={() => setDialog('merge')}>
        <Merge size={15} /> Merge
      </Button>
      {campaign.sitesUp > 0 && unfollowed === 0 && (
        <Badge $tone="purple">Every live site has a case</Badge>
      )}
      {unfollowed > 0 && (
        <Button
          $size="sm"
          $variant="danger"
          aria-haspopup="dialog"
          onClick={() => setDialog('takedown')}
        >
          <Flag size={15} /> Take Down
        </Button>
      )}
      {dialog === 'rename' && <RenameDialog {...props} />}
      {dialog === 'merge' && <MergeDialog {...props} />}
      {dialog === 'takedown' && <TakeDownDialog {...props} />}
    </Row>
  );
}
