import {
  DEFAULT_DAILY_SCANS,
  MAX_DAILY_SCANS,
  MAX_KEY_NAME_LENGTH,
  type NewApiKey,
  type Role,
} from '@phishdown/contract';
import { Dialog, failureOf, Form, formatNumber, TextField } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { useMakeKey } from '../api/keys';
import { RoleChoice } from './RoleChoice';

const BAD_QUOTA = {
  title: 'Check the daily scans',
  description: `Give a whole number from 0 to ${formatNumber(MAX_DAILY_SCANS)}.`,
};

/** Takes "5000" and "5,000", but not "1,5", which may mean one and a half. */
function readQuota(typed: string): number | null {
  if (!/^(\d+|\d{1,3}(,\d{3})+)$/.test(typed)) return null;
  const quota = Number(typed.replaceAll(',', ''));
  return quota <= MAX_DAILY_SCANS ? quota : null;
}

interface MakeKeyDialogProps {
  onMade: (key: NewApiKey) => void;
  onClose: () => void;
}

export function MakeKeyDialog({ onMade, onClose }: MakeKeyDialogProps): ReactElement {
  const { mutateAsync, error, isPending } = useMakeKey();
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('scanner');
  const [quota, setQuota] = useState(String(DEFAULT_DAILY_SCANS));
  const [isQuotaBad, setQuotaBad] = useState(false);

  function make(): void {
    const dailyScans = readQuota(quota.trim());
    setQuotaBad(dailyScans === null);
    if (dailyScans === null) return;
    // Unlike a callback to `mutate`, this hands the key over even if the dialog has been closed.
    mutateAsync({ name: name.trim(), role, dailyScans }).then(onMade, () => undefined);
  }

  const refusal = failureOf('The key was not made', error);
  return (
    <Dialog title="Make a Key" description="You will see the key once." onClose={onClose}>
      <Form
        submitLabel="Make Key"
        canSubmit={name.trim() !== ''}
        isPending={isPending}
        failure={isQuotaBad ? BAD_QUOTA : refusal}
        onSubmit={make}
        onCancel={onClose}
      >
        <TextField
          label="Name"
          hint="Who or what will use it. The record of actions shows this name."
          required
          autoFocus
          autoComplete="off"
          maxLength={MAX_KEY_NAME_LENGTH}
          value={name}
          onChange={setName}
        />
        <RoleChoice value={role} onChange={setRole} />
        <TextField
          label="Daily Scans"
          hint="The count starts again at 04:00 UTC."
          inputMode="numeric"
          autoComplete="off"
          value={quota}
          onChange={setQuota}
        />
      </Form>
    </Dialog>
  );
}
