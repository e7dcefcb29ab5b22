import type { Campaign } from '@phishdown/contract';
import {
  color,
  fontSize,
  formatDateTime,
  Mono,
  Muted,
  Panel,
  ShortList,
  toneColor,
  type Tone,
} from '@phishdown/sdk';
import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

type Events = Campaign['timeline'];

const SHOWN_AT_FIRST = 8;

const KINDS: Record<Events[number]['kind'], { label: string; tone: Tone }> = {
  seen: { label: 'First seen', tone: 'red' },
  notified: { label: 'Notice sent', tone: 'purple' },
  down: { label: 'Went down', tone: 'green' },
  unknown: { label: 'Changed', tone: 'neutral' },
};

const Entry = styled.li<{ $tone: Tone }>`
  position: relative;
  margin-left: 4px;
  padding: 0 0 0.75rem 1rem;
  border-left: 1px solid ${color.line};
  font-size: ${fontSize.sm};
  &:last-child {
    padding-bottom: 0;
  }
  &::before {
    content: '';
    position: absolute;
    top: 0.4rem;
    left: -5px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: ${({ $tone }) => toneColor($tone)};
  }
`;

export function Timeline({ events }: { events: Events }): ReactElement {
  return (
    <Panel icon={Clock} title="Timeline" aside="Newest first">
      <ShortList items={events.toReversed()} limit={SHOWN_AT_FIRST} noun="events">
        {(shown) => (
          <ol>
            {shown.map(({ at, kind, domain }, index) => (
              <Entry key={index} $tone={KINDS[kind].tone}>
                <Muted>
                  <strong>{KINDS[kind].label}</strong> · {formatDateTime(at)}
                </Muted>
                <Mono>{domain}</Mono>
              </Entry>
            ))}
          </ol>
        )}
      </ShortList>
    </Panel>
  );
}
