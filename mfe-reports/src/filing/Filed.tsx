import type { ReportAccepted } from '@phishdown/contract';
import {
  Announcement,
  Button,
  Copyable,
  ExternalLink,
  links,
  Mono,
  Notice,
  Row,
  Stack,
} from '@phishdown/sdk';
import { Lock, MailCheck, Send } from 'lucide-react';
import type { ReactElement } from 'react';

interface FiledProps {
  report: ReportAccepted;
  canMail: boolean;
  onClose: () => void;
}

export function Filed({ report, canMail, onClose }: FiledProps): ReactElement {
  const { reportId, accessKey, submitterEmail, telegramUrl } = report;
  return (
    <Stack>
      <Announcement text={`Report submitted. Its ID is ${reportId}.`} />
      <Copyable large label="Report ID" value={reportId} />
      {accessKey && (
        <Notice icon={Lock} title="This report is private">
          Keep the link that Track Report opens: the ID alone shows only the site’s name.
        </Notice>
      )}
      {submitterEmail && canMail && (
        <Notice icon={MailCheck} title="Confirm your email">
          Updates to <Mono>{submitterEmail}</Mono> start once you confirm them by the link in our
          mail. If you have not answered an earlier one, use that: it is not sent again.
        </Notice>
      )}
      {telegramUrl && (
        <Notice
          icon={Send}
          title="Get updates in Telegram"
          action={
            <Button as={ExternalLink} href={telegramUrl} $size="sm">
              Open Telegram
            </Button>
          }
        >
          Press Start in the chat to follow this report.
        </Notice>
      )}
      <Row $justify="flex-end">
        <Button autoFocus onClick={onClose}>
          Close
        </Button>
        <Button as={ExternalLink} href={links.reportFiled(reportId, accessKey)} $variant="primary">
          Track Report
        </Button>
      </Row>
    </Stack>
  );
}
