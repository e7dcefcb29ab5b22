import type { Stats } from '@phishdown/contract';
import {
  Card,
  color,
  fontSize,
  formatNumber,
  media,
  Skeleton,
  VisuallyHidden,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const FIGURES: { field: Exclude<keyof Stats, 'trend'>; label: string; meaning: string }[] = [
  {
    field: 'threatsToday',
    label: 'Threats Today',
    meaning: 'Distinct malicious hosts since 00:00 UTC',
  },
  {
    field: 'threatsThisWeek',
    label: 'Threats This Week',
    meaning: 'The same count, over the last 7 days',
  },
  { field: 'takedownsCompleted', label: 'Takedowns Completed', meaning: 'In the last 30 days' },
  { field: 'allTimeTakedowns', label: 'All-Time Takedowns', meaning: 'Down after a notice' },
  { field: 'sitesProtected', label: 'Sites Protected', meaning: 'Brands found impersonated' },
];

const Cards = styled.dl`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.75rem;
  > :last-child {
    grid-column: span 2;
  }
  ${media.tablet} {
    grid-template-columns: repeat(5, minmax(0, 1fr));
    > :last-child {
      grid-column: auto;
    }
  }
`;

const StatCard = styled(Card)`
  display: grid;
  grid-row: span 3;
  grid-template-rows: subgrid;
  gap: 0;
  padding: 0.875rem 1rem;
  dt {
    font-size: ${fontSize.sm};
    font-weight: 600;
    line-height: 1.3;
  }
  dd:last-child {
    color: ${color.muted};
    font-size: ${fontSize.xs};
  }
`;

const Figure = styled.dd`
  font-size: ${fontSize.xl};
  font-variant-numeric: tabular-nums;
  font-weight: 650;
  letter-spacing: -0.02em;
  white-space: nowrap;
`;

interface StatCardsProps {
  stats?: Stats;
  hasFailed: boolean;
}

export function StatCards({ stats, hasFailed }: StatCardsProps): ReactElement {
  const waiting = (
    <Skeleton $width="3rem">
      <VisuallyHidden>Loading…</VisuallyHidden>
    </Skeleton>
  );
  return (
    <Cards>
      {FIGURES.map(({ field, label, meaning }) => (
        <StatCard key={field}>
          <dt>{label}</dt>
          <Figure>{hasFailed ? '–' : stats ? formatNumber(stats[field]) : waiting}</Figure>
          <dd>{meaning}</dd>
        </StatCard>
      ))}
    </Cards>
  );
}
