import {
  Address,
  Button,
  Dialog,
  ExternalLink,
  Eyebrow,
  Muted,
  Notice,
  Row,
  Stack,
  type RemoteProps,
} from '@phishdown/sdk';
import { Info } from 'lucide-react';
import type { ReactElement } from 'react';

const SAFE_BROWSING_FORM = 'https://safebrowsing.google.com/safebrowsing/report_phish/';

export function TakedownDialog({
  target,
  onClose,
}: RemoteProps['reports/TakedownDialog']): ReactElement {
  return (
    <Dialog
      title="Request Takedown"
      description="Ask for a harmful site to be removed."
      onClose={onClose}
    >
      <Stack $gap={1}>
        <Eyebrow>Target URL</Eyebrow>
        <Address url={target.url} />
      </Stack>
      <Notice icon={Info} title="Not available in this version">
        This version sends no takedown notices, and nothing has been reported.
      </Notice>
      <Muted>
        {target.isPrivate
          ? 'This scan is private, and its address may open someone’s account, so it is not passed to an outside service. You can tell the company that the page imitates.'
          : 'You can report the address to Google Safe Browsing now. Once Google confirms it, most browsers warn everyone who opens it.'}
      </Muted>
      <Row $justify="flex-end">
        <Button onClick={onClose}>Cancel</Button>
        {!target.isPrivate && (
          <Button
            as={ExternalLink}
            href={`${SAFE_BROWSING_FORM}?url=${encodeURIComponent(target.url)}`}
            $variant="primary"
          >
            Report to Google Safe Browsing
          </Button>
        )}
      </Row>
    </Dialog>
  );
}
