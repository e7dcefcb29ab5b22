import type { Appeal } from '@phishdown/contract';
import {
  ApiError,
  Button,
  formatDateTime,
  Muted,
  Notice,
  Panel,
  Spinner,
  Untrusted,
} from '@phishdown/sdk';
import { BadgeCheck, KeyRound, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCheckProof } from '../api/appeals';
import { ProofRecord } from './ProofRecord';

function ProofState({ appeal: { appealId, proof, status } }: { appeal: Appeal }): ReactElement {
  const { mutate, error, isPending } = useCheckProof(appealId);
  if (!proof) {
    return <Muted>This address has no DNS of its own, so no proof is asked for.</Muted>;
  }
  if (proof.verifiedAt) {
    return (
      <Notice role="status" tone="green" icon={BadgeCheck} title="Ownership verified">
        The record was found on {formatDateTime(proof.verifiedAt)}. You can remove it now.
      </Notice>
    );
  }
  if (status !== 'pending') return <Muted>The appeal was decided without proof.</Muted>;
  const isAbsent = error instanceof ApiError && error.status === 409;
  return (
    <>
      <ProofRecord proof={proof} />
      {error && (
        <Notice
          role="alert"
          tone="yellow"
          icon={TriangleAlert}
          title={isAbsent ? 'The record was not found' : 'The record could not be checked'}
        >
          <Untrusted>{isAbsent ? error.detail : error.message}</Untrusted>
        </Notice>
      )}
      <Button aria-busy={isPending} onClick={() => isPending || mutate()}>
        {isPending && <Spinner />} Check the Record
      </Button>
    </>
  );
}

export function ProofPanel({ appeal }: { appeal: Appeal }): ReactElement {
  return (
    <Panel icon={KeyRound} title="Proof of Ownership">
      <ProofState appeal={appeal} />
    </Panel>
  );
}
