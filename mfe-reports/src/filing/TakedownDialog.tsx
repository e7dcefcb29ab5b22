import { REVIEW_PROMISE_HOURS, type ReportAccepted } from '@phishdown/contract';
import { Dialog, type RemoteProps } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { useUpdateChannels } from '../api/updates';
import { Filed } from './Filed';
import { OperatorShortcut } from './OperatorShortcut';
import { ReportForm } from './ReportForm';

const INVITATION =
  'Ask for a harmful site to be removed. We check it again, then tell those who can take it down.';

export function TakedownDialog({
  target,
  onClose,
}: RemoteProps['reports/TakedownDialog']): ReactElement {
  const [report, setReport] = useState<ReportAccepted>();
  const channels = useUpdateChannels();
  return (
    <Dialog
      title={report ? 'Report Submitted Successfully!' : 'Request Takedown'}
      description={
        report ? `Your report will be reviewed within ${REVIEW_PROMISE_HOURS} hours.` : INVITATION
      }
      onClose={onClose}
    >
      {!report && <OperatorShortcut scan={target.scan} />}
      {report ? (
        <Filed report={report} onClose={onClose} />
      ) : (
        <ReportForm target={target} channels={channels} onFiled={setReport} onCancel={onClose} />
      )}
    </Dialog>
  );
}
