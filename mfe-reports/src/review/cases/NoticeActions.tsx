import { caseSchema } from '@phishdown/contract';
import { DownloadLink } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { isFailing, needsSending, type Notice } from '../../case/NoticesPanel';
import { Decision } from '../Decision';
import { postTo } from '../decisions';

export function NoticeActions({
  caseId,
  notice,
}: {
  caseId: number;
  notice: Notice;
}): ReactElement {
  const { id, emlUrl } = notice;
  return (
    <>
      {emlUrl && <DownloadLink label="Download .eml" path={emlUrl} />}
      {(needsSending(notice) || isFailing(notice)) && (
        <Decision
          label="Mark Sent by Hand"
          subject={notice.recipient}
          consequence="The timeline will say that this recipient was notified, so send the notice first."
          done="Marked as Sent"
          send={postTo(`/cases/${caseId}/notices/${id}/sent`, caseSchema)}
        />
      )}
    </>
  );
}
