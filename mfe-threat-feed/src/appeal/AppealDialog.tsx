import { MAX_DESCRIPTION_LENGTH, type Appeal } from '@phishdown/contract';
import {
  Button,
  Copyable,
  Dialog,
  failureOf,
  Form,
  links,
  Row,
  Stack,
  TextField,
  type RemoteProps,
} from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useFileAppeal } from '../api/appeals';
import { Coverage } from './Coverage';
import { ProofRecord } from './ProofRecord';
import { WiderEntries } from './WiderEntries';

function Filed({ appeal, onClose }: { appeal: Appeal; onClose: () => void }): ReactElement {
  return (
    <Stack $gap={5}>
      <p role="status">
        The operator will review <Coverage appeal={appeal} />.
      </p>
      <Copyable large label="Appeal ID" value={appeal.appealId} />
      <WiderEntries entries={appeal.widerEntries} />
      {appeal.proof && !appeal.proof.verifiedAt && <ProofRecord proof={appeal.proof} />}
      <Row $justify="flex-end">
        <Button autoFocus onClick={onClose}>
          Close
        </Button>
        <Button as={Link} to={links.appeal(appeal.appealId)} $variant="primary">
          Follow Appeal
        </Button>
      </Row>
    </Stack>
  );
}

export function AppealDialog({
  target,
  onClose,
}: RemoteProps['threatFeed/AppealDialog']): ReactElement {
  const [url, setUrl] = useState(target.url);
  const [reason, setReason] = useState('');
  const { mutate, data: appeal, error, isPending } = useFileAppeal();
  return (
    <Dialog
      title={appeal ? 'Appeal Submitted' : 'Appeal a Listing'}
      description={
        appeal
          ? 'Keep the ID: it is the only way to follow your appeal.'
          : 'If your site was flagged by mistake, or is clean again, ask for it to be cleared.'
      }
      onClose={onClose}
    >
      {appeal ? (
        <Filed appeal={appeal} onClose={onClose} />
      ) : (
        <Form
          submitLabel="Submit Appeal"
          canSubmit={url.trim() !== '' && reason.trim() !== ''}
          isPending={isPending}
          failure={failureOf('Submission Failed', error)}
          onSubmit={() => mutate({ url: url.trim(), reason: reason.trim() })}
          onCancel={onClose}
        >
          <TextField
            label="Domain or Address"
            required
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            placeholder="your-site.example"
            value={url}
            onChange={setUrl}
          />
          <TextField
            label="Reason"
            hint="Only our team reads it. It is not published."
            required
            rows={4}
            maxLength={MAX_DESCRIPTION_LENGTH}
            placeholder="What is the site, and why is the listing wrong?"
            value={reason}
            onChange={setReason}
          />
        </Form>
      )}
    </Dialog>
  );
}
