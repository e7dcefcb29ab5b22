import type { Batch } from '@phishdown/contract';
import { Button, DownloadLink, formatNumber, Row } from '@phishdown/sdk';
import { Ban, Flag } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { batchPath, type BatchRef } from '../api/batch';
import { CancelDialog } from './CancelDialog';
import { ReportDialog, unreportedThreats } from './ReportDialog';

const Bar = styled(Row)`
  @media (max-width: 719px) {
    > * {
      flex-grow: 1;
    }
  }
`;

export function Actions({ batch, batchRef }: { batch: Batch; batchRef: BatchRef }): ReactElement {
  const [dialog, setDialog] = useState<'report' | 'cancel' | null>(null);
  const dialogProps = { batch, batchRef, onClose: () => setDialog(null) };
  const threats = unreportedThreats(batch).length;
  return (
    <Bar data-screen-only>
      {threats > 0 && (
        <Button $variant="danger" aria-haspopup="dialog" onClick={() => setDialog('report')}>
          <Flag size={16} /> Report for Takedown ({formatNumber(threats)})
        </Button>
      )}
      <DownloadLink label="Download CSV" path={batchPath(batchRef, '.csv')} isLarge />
      {batch.items.some(({ state }) => state === 'waiting') && (
        <Button aria-haspopup="dialog" onClick={() => setDialog('cancel')}>
          <Ban size={16} /> Cancel Batch
        </Button>
      )}
      {dialog === 'report' && <ReportDialog {...dialogProps} />}
      {dialog === 'cancel' && <CancelDialog {...dialogProps} />}
    </Bar>
  );
}
