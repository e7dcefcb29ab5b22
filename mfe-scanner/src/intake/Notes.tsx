import { Notice, revealInvisible, Stack, Untrusted } from '@phishdown/sdk';
import { Info } from 'lucide-react';
import type { ReactElement } from 'react';
import { Paged } from '../table/Paged';

const PAGE_SIZE = 5;

export function Notes({ notes }: { notes: string[] }): ReactElement | null {
  if (notes.length === 0) return null;
  return (
    <Notice icon={Info} title="Left out">
      <Stack $gap={1}>
        <Paged total={notes.length} size={PAGE_SIZE} noun="notes">
          {(start, end) =>
            notes.slice(start, end).map((note, index) => (
              <p key={index}>
                <Untrusted>{revealInvisible(note)}</Untrusted>
              </p>
            ))
          }
        </Paged>
      </Stack>
    </Notice>
  );
}
