import { REVIEW_PROMISE_HOURS, type ReportAccepted } from '@phishdown/contract';
import { Dialog, type RemoteProps } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { useUpdateChannels } from '../api/updates';
import { Filed } from './Filed';
import { ReportForm } from './ReportForm';

export function TakedownDialog({
  target,
  onClose,
}: RemoteProps['reports/TakedownDialog']): ReactElement {
  const [report, setReport] = useState<ReportAccepted>();
  const channels = useUpdateChannels();
  const invitation = target.isPrivate
    ? 'Ask for a harmful site to be removed. The scan stays private, but the site’s providers are told its address, with secrets masked.'
    : 'Ask for a harmful site to be removed. We check it again, then tell those who can take it down.';
  return (
    <Dialog
      holdsInput
      title={report ? 'Report Submitted Successfully!' : 'Request Takedown'}
      description={
        report ? `Your report will be reviewed within ${REVIEW_PROMISE_HOURS} hours.` : invitation
      }
      onClose={onClose}
    >
      {report ? (
        <Filed report={report} canMail={channels?.email ?? false} onClose={onClose} />
      ) : (
        <ReportForm target={target} channels={channels} onFiled={setReport} onCancel={onClose} />
      )}
    </Dialog>
  );
}
