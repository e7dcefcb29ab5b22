import { Button, Dialog, failureOf, Form, TextField } from '@phishdown/sdk';
import { FolderPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useOpenCase } from '../../api/open-case';
import { readScan } from './read-scan';

const NO_SCAN = {
  title: 'That names no scan',
  description:
    'Scan the site first. Then paste the address of its threat report, which ends like /scan/123.',
};

function OpenCaseDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { mutate, error, isPending } = useOpenCase();
  const [typed, setTyped] = useState('');
  const [isUnreadable, setUnreadable] = useState(false);

  function open(): void {
    const scan = readScan(typed);
    setUnreadable(!scan);
    if (scan) mutate(scan, { onSuccess: onClose });
  }

  const refusal = failureOf('The case could not be opened', error);
  return (
    <Dialog
      title="Open a Case"
      description="Start a takedown from a scan. If its site has an open case already, you go to that one."
      onClose={onClose}
    >
      <Form
        submitLabel="Open Case"
        canSubmit={typed.trim() !== ''}
        isPending={isPending}
        failure={isUnreadable ? NO_SCAN : refusal}
        onSubmit={open}
        onCancel={onClose}
      >
        <TextField
          label="Scan ID or Link"
          hint="For a private scan, paste the whole link: it holds the key."
          required
          autoFocus
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={typed}
          onChange={setTyped}
        />
      </Form>
    </Dialog>
  );
}

export function OpenCase(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button $size="sm" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <FolderPlus size={15} /> Open a Case
      </Button>
      {isOpen && <OpenCaseDialog onClose={() => setOpen(false)} />}
    </>
  );
}
