import type { Batch } from '@phishdown/contract';
import {
  DividedList,
  formatCount,
  Mono,
  Muted,
  Panel,
  revealInvisible,
  Untrusted,
} from '@phishdown/sdk';
import { ListX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Paged } from '../table/Paged';

const PAGE_SIZE = 10;

export function LeftOut({
  batch: { rejected, duplicates },
}: {
  batch: Batch;
}): ReactElement | null {
  if (rejected.length === 0 && duplicates === 0) return null;
  return (
    <Panel icon={ListX} title="Left Out" aside="These cost no credits">
      {duplicates > 0 && (
        <p>{formatCount(duplicates, 'duplicate')} skipped. Each link is scanned once.</p>
      )}
      {rejected.length > 0 && (
        <Paged total={rejected.length} size={PAGE_SIZE} noun="bad lines">
          {(start, end) => (
            <DividedList aria-label="Bad lines">
              {rejected.slice(start, end).map(({ line, text, reason }) => (
                <li key={line}>
                  Line {line}: <Mono>{revealInvisible(text)}</Mono>
                  <Muted>
                    <Untrusted>{reason}</Untrusted>
                  </Muted>
                </li>
              ))}
            </DividedList>
          )}
        </Paged>
      )}
    </Panel>
  );
}
