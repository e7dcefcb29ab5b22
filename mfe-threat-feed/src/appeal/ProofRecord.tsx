import type { Appeal } from '@phishdown/contract';
import { Copyable, Muted, Stack } from '@phishdown/sdk';
import type { ReactElement } from 'react';

export type Proof = NonNullable<Appeal['proof']>;

export function ProofRecord({ proof }: { proof: Proof }): ReactElement {
  return (
    <Stack $gap={3}>
      <Muted>
        Optional: show that the site is yours by adding this TXT record to its DNS. The appeal is
        reviewed either way.
      </Muted>
      <Copyable label="Record Name" value={proof.name} />
      <Copyable label="Record Value" value={proof.value} />
    </Stack>
  );
}
