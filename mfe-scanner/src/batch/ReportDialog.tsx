import { MAX_DESCRIPTION_LENGTH, type Batch, type BatchItem } from '@phishdown/contract';
import {
  Dialog,
  failureOf,
  Form,
  formatCount,
  formatNumber,
  Notice,
  TextField,
} from '@phishdown/sdk';
import { Eye } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { isRunning, useReportBatch, type BatchRef } from '../api/batch';
import { ReportOutcome } from './ReportOutcome';

const DEFAULT_DESCRIPTION =
  'A scan judged this link to be malicious. Please review the evidence and take the page down.';

export function unreportedThreats({ items }: Batch): BatchItem[] {
  return items.filter(({ verdict, reportId }) => verdict === 'malicious' && reportId === null);
}

interface ReportDialogProps {
  batch: Batch;
  batchRef: BatchRef;
  onClose: () => void;
}

export function ReportDialog({ batch, batchRef, onClose }: ReportDialogProps): ReactElement {
  // The batch may go on, and only the links that were counted here are reported.
  const [threats] = useState(() => unreportedThreats(batch));
  const [description, setDescription] = useState(DEFAULT_DESCRIPTION);
  const { mutate, data: report, isPending, error } = useReportBatch(batchRef);
  const privateCount = threats.filter(({ visibility }) => visibility !== 'public').length;

  if (report) {
    const { reported, refused } = report;
    const refusals = refused.length > 0 ? `, ${formatNumber(refused.length)} Refused` : '';
    return (
      <Dialog
        title={`${formatCount(reported.length, 'Report')} Filed${refusals}`}
        description="Each report’s tracking link also stays in its row of the table."
        onClose={onClose}
      >
        <ReportOutcome report={report} items={batch.items} onClose={onClose} />
      </Dialog>
    );
  }
  const later = isRunning(batch) ? ' Threats that are found later can be reported then.' : '';
  return (
    <Dialog
      title={`Report ${formatCount(threats.length, 'Link')} for Takedown`}
      description={`This files a report for each link that is marked Threat Detected and has none yet, whatever the table’s filters.${later}`}
      onClose={onClose}
    >
      <Form
        submitLabel={`Submit ${formatCount(threats.length, 'Report')}`}
        variant="danger"
        canSubmit={description.trim() !== ''}
        isPending={isPending}
        failure={failureOf('Submission Failed', error)}
        onSubmit={() =>
          mutate({
            reportType: 'takedown',
            description,
            scanIds: threats.map(({ scanId }) => scanId),
          })
        }
        onCancel={onClose}
      >
        {privateCount > 0 && (
          <Notice
            tone="yellow"
            icon={Eye}
            title={`Filing makes part of ${formatCount(privateCount, 'private scan')} public`}
          >
            Anyone with a report’s ID can see the site’s host name, its score, and the report’s
            status and timeline. The link goes to the abuse desks that we notify, with its secrets
            masked. The scans’ own pages and this batch stay private.
          </Notice>
        )}
        <TextField
          label="Description"
          hint="It goes with every one of these reports."
          required
          rows={4}
          maxLength={MAX_DESCRIPTION_LENGTH}
          value={description}
          onChange={setDescription}
        />
      </Form>
    </Dialog>
  );
}
