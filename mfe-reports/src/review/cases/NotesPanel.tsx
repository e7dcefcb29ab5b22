import { caseSchema, MAX_NOTE_LENGTH, type Case } from '@phishdown/contract';
import {
  DividedList,
  failureOf,
  Form,
  formatDateTime,
  Muted,
  Panel,
  TextField,
  UntrustedLines,
  useApi,
} from '@phishdown/sdk';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { NotebookPen } from 'lucide-react';
import type { ReactElement } from 'react';
import { OPERATOR_KEY, OPERATOR_PATH } from '../../api/operator';
import { useUnsentWork } from '../unsent-work';

export function NotesPanel({ id, notes }: Pick<Case, 'id' | 'notes'>): ReactElement {
  const api = useApi();
  const queryClient = useQueryClient();
  const [typed, setTyped] = useUnsentWork<string>('note', id);
  const text = typed?.trim();
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => api.post(`${OPERATOR_PATH}/cases/${id}/notes`, caseSchema, { text }),
    onSuccess: async () => {
      await queryClient.invalidateQueries({ queryKey: OPERATOR_KEY });
      setTyped(null);
    },
  });
  return (
    <Panel icon={NotebookPen} title="Notes" aside="Only operators read them">
      {notes.length > 0 && (
        <DividedList>
          {notes.map((note) => (
            <li key={note.id}>
              <Muted>{formatDateTime(note.at)}</Muted>
              <UntrustedLines>{note.text}</UntrustedLines>
            </li>
          ))}
        </DividedList>
      )}
      <Form
        submitLabel="Add Note"
        variant="secondary"
        canSubmit={Boolean(text)}
        isPending={isPending}
        failure={failureOf('The note was not saved', error)}
        onSubmit={mutate}
      >
        <TextField
          label="New Note"
          rows={2}
          maxLength={MAX_NOTE_LENGTH}
          readOnly={isPending}
          value={typed ?? ''}
          onChange={(next) => setTyped(next || null)}
        />
      </Form>
    </Panel>
  );
}
