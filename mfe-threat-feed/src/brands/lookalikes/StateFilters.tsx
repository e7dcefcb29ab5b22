import { LOOKALIKE_STATES, type LookalikeState } from '@phishdown/contract';
import { Button, color, formatNumber, radius, Row, toneTint } from '@phishdown/sdk';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { STATES } from './wording';

const Chip = styled(Button)`
  gap: 0.375rem;
  border-radius: ${radius.pill};
  font-weight: 500;
  &[aria-pressed='true'] {
    border-color: ${color.accent};
    background: ${toneTint('accent')};
  }
`;

interface StateFiltersProps {
  counts: Record<string, number>;
  chosen: LookalikeState | undefined;
  onChoose: (state: LookalikeState | undefined) => void;
}

export function StateFilters({ counts, chosen, onChoose }: StateFiltersProps): ReactElement {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return (
    <Row role="group" aria-label="Filter by state">
      {[undefined, ...LOOKALIKE_STATES].map((state) => (
        <Chip
          key={state ?? 'all'}
          $size="sm"
          aria-pressed={state === chosen}
          onClick={() => onChoose(state)}
        >
          {state === chosen && <Check size={15} />}
          {state ? STATES[state].label : 'All'}{' '}
          <b>{formatNumber(state ? (counts[state] ?? 0) : total)}</b>
        </Chip>
      ))}
    </Row>
  );
}
