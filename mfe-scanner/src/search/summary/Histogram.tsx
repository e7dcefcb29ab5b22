import type { SearchSummary } from '@phishdown/contract';
import {
  color,
  Eyebrow,
  fontSize,
  formatCount,
  formatDate,
  links,
  radius,
  Row,
  Stack,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { focusByArrows } from '../arrow-focus';
import { isNarrowedBy, toggleCondition } from '../narrow';
import { columnsOf } from './days';

const LEAST_COLUMNS = 30;
const TALLEST_REM = 3;

/** Reversed, so that it opens at the newest day when not all of them fit. */
const Scroller = styled.div`
  display: flex;
  flex-direction: row-reverse;
  overflow-x: auto;
  scrollbar-width: thin;
  > div {
    display: flex;
    flex: 1 0 auto;
    justify-content: flex-end;
  }
`;

const Day = styled.span`
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  justify-content: flex-end;
  width: 1.75rem;
  max-width: 6rem;
  height: ${TALLEST_REM + 2.5}rem;
  padding-inline: 2px;
  border-radius: ${radius.sm};
  outline-offset: -2px;
  color: ${color.muted};
  font-size: ${fontSize.xs};
  text-align: center;
  text-decoration: none;
  white-space: nowrap;
  b {
    color: ${color.text};
    font-weight: 600;
  }
  i {
    min-height: 2px;
    border-radius: 3px 3px 0 0;
    background: ${color.line};
  }
  &[href] i {
    background: ${color.accent};
  }
  &[href]:hover,
  &[aria-current='true'] {
    background: ${color.inset};
  }
`;

const Span = styled.span`
  color: ${color.muted};
  font-size: ${fontSize.xs};
`;

const nameOf = (date = ''): string => formatDate(date, 'UTC');
const moveFocus = focusByArrows('ArrowLeft', 'ArrowRight');

export function Histogram({
  query,
  summary,
}: {
  query: string;
  summary: SearchSummary;
}): ReactElement | null {
  const { days, isTotalCapped } = summary;
  if (days.length === 0) return null;
  // Days before the oldest that was counted are unknown, not empty.
  const columns = columnsOf(days, isTotalCapped ? 0 : LEAST_COLUMNS);
  const most = Math.max(...days.map(({ count }) => count));
  return (
    <Stack $gap={1}>
      <Row $justify="space-between">
        <Eyebrow>By day</Eyebrow>
        <Span>
          {nameOf(columns[0]?.date)} to {nameOf(columns.at(-1)?.date)} (UTC)
        </Span>
      </Row>
      <Scroller role="group" aria-label="Scans by day" onKeyDown={moveFocus}>
        <div>
          {columns.map(({ date, day, isBreak }) => {
            const dayOfMonth = Number(date.slice(-2));
            if (!day) {
              return (
                <Day key={date} aria-hidden="true">
                  {isBreak ? (
                    '…'
                  ) : (
                    <>
                      <i />
                      {dayOfMonth}
                    </>
                  )}
                </Day>
              );
            }
            const label = `${nameOf(date)}: ${formatCount(day.count, 'scan')}`;
            return (
              <Day
                key={date}
                as={Link}
                to={links.search(toggleCondition(query, day.query))}
                title={label}
                aria-label={label}
                aria-current={isNarrowedBy(query, day.query)}
                // One stop for the Tab key; the arrows reach the rest.
                tabIndex={day === days.at(-1) ? 0 : -1}
              >
                <b>{day.count}</b>
                <i style={{ height: `${(TALLEST_REM * day.count) / most}rem` }} />
                {dayOfMonth}
              </Day>
            );
          })}
        </div>
      </Scroller>
    </Stack>
  );
}
