import type { BatchItem } from '@phishdown/contract';
import { Button, color, formatNumber, radius, Row, toneColor, toneTint } from '@phishdown/sdk';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { OUTCOME_NAMES, outcomeOf, OUTCOMES, type Outcome } from './outcomes';

/** "No threats" is a result, so these show at zero too. */
const ALWAYS_SHOWN: Outcome[] = ['malicious', 'suspicious', 'inconclusive', 'clean'];

const Chip = styled(Button)`
  gap: 0.375rem;
  border-radius: ${radius.pill};
  font-weight: 500;
  font-variant-numeric: tabular-nums;
  &[aria-pressed='true'] {
    border-color: ${color.accent};
    background: ${toneTint('accent')};
  }
`;

interface OutcomeFiltersProps {
  items: BatchItem[];
  chosen: Outcome[];
  onChange: (chosen: Outcome[]) => void;
}

/** The count of each verdict, which is also its filter. */
export function OutcomeFilters({ items, chosen, onChange }: OutcomeFiltersProps): ReactElement {
  return (
    <Row role="group" aria-label="Filter by verdict">
      {OUTCOME_NAMES.map((outcome) => {
        const { pill, tone, Icon } = OUTCOMES[outcome];
        const count = items.filter((item) => outcomeOf(item) === outcome).length;
        const isChosen = chosen.includes(outcome);
        if (count === 0 && !isChosen && !ALWAYS_SHOWN.includes(outcome)) return null;
        const others = chosen.filter((other) => other !== outcome);
        return (
          <Chip
            key={outcome}
            $size="sm"
            aria-pressed={isChosen}
            onClick={() => onChange(isChosen ? others : [...others, outcome])}
          >
            {isChosen ? <Check size={15} /> : <Icon size={15} color={toneColor(tone)} />}
            {pill} <b>{formatNumber(count)}</b>
          </Chip>
        );
      })}
    </Row>
  );
}
