import {
  MAX_REASON_LENGTH,
  REVIEW_SCOPES,
  reviewChoicesSchema,
  reviewGivenSchema,
  type Consequences,
  type ReviewScope,
  type ReviewVerdict,
} from '@phishdown/contract';
import {
  Choice,
  Dialog,
  Eyebrow,
  failureOf,
  fontSize,
  Form,
  LoadingOrFailure,
  Notice,
  Row,
  Stack,
  TextField,
  Untrusted,
  useApi,
  withAccessKey,
  type ScanRef,
} from '@phishdown/sdk';
import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useVerdictChange } from './use-verdict-change';

const SCOPE_LABELS: Record<ReviewScope, string> = { page: 'This page', host: 'The whole host' };
const NAMES: Record<ReviewVerdict, string> = { malicious: 'Malicious', clean: 'Clean' };

const Effects = styled.ul`
  padding-left: 1.125rem;
  font-size: ${fontSize.sm};
  list-style: disc;
  overflow-wrap: anywhere;
  li + li {
    margin-top: 0.25rem;
  }
`;

function WhatWillHappen({ effects, limits }: Consequences): ReactElement {
  return (
    <Stack $gap={2} aria-live="polite">
      <Eyebrow>What will happen</Eyebrow>
      <Effects>
        {effects.map((effect) => (
          <li key={effect}>
            <Untrusted>{effect}</Untrusted>
          </li>
        ))}
      </Effects>
      {limits.length > 0 && (
        <Notice tone="yellow" icon={TriangleAlert} title="Where it stops">
          {limits.map((limit) => (
            <p key={limit}>
              <Untrusted>{limit}</Untrusted>
            </p>
          ))}
        </Notice>
      )}
    </Stack>
  );
}

interface VerdictDialogProps {
  scanRef: ScanRef;
  verdict: ReviewVerdict;
  onClose: () => void;
}

export function VerdictDialog({ scanRef, verdict, onClose }: VerdictDialogProps): ReactElement {
  const api = useApi();
  const [scope, setScope] = useState<ReviewScope>('page');
  const [note, setNote] = useState('');
  const path = withAccessKey(`/api/operator/scans/${scanRef.id}/review`, scanRef.accessKey);
  const preview = useQuery({
    queryKey: ['scanner', 'review-choices', path],
    queryFn: ({ signal }) => api.get(path, reviewChoicesSchema, { signal }),
    gcTime: 0,
  });
  const chosen = preview.data?.choices.find(
    (one) => one.verdict === verdict && one.scope === scope,
  );
  const { mutate, error, isPending } = useVerdictChange(
    () => api.post(path, reviewGivenSchema, { verdict, scope, note }),
    `Marked ${NAMES[verdict]}`,
    onClose,
  );
  return (
    <Dialog
      title={`Mark as ${NAMES[verdict]}?`}
      description="It takes effect at once, and you can undo it."
      onClose={onClose}
    >
      <Form
        submitLabel={`Mark ${NAMES[verdict]}`}
        variant={verdict === 'malicious' ? 'danger' : 'primary'}
        canSubmit={chosen !== undefined}
        isPending={isPending}
        failure={failureOf('That did not work', error)}
        onSubmit={mutate}
        onCancel={onClose}
      >
        <Row role="radiogroup" aria-label="What it covers" $gap={5}>
          {REVIEW_SCOPES.map((one) => (
            <Choice
              key={one}
              type="radio"
              name="scope"
              checked={one === scope}
              onChange={() => setScope(one)}
            >
              {SCOPE_LABELS[one]}
            </Choice>
          ))}
        </Row>
        {chosen ? (
          <WhatWillHappen {...chosen} />
        ) : (
          <LoadingOrFailure
            title="No verdict can be given now"
            error={preview.error}
            onRetry={preview.refetch}
          />
        )}
        <TextField
          label="Note (optional)"
          hint="Only analysts see the note and your name. The public sees that a person decided."
          rows={2}
          maxLength={MAX_REASON_LENGTH}
          value={note}
          onChange={setNote}
        />
      </Form>
    </Dialog>
  );
}
