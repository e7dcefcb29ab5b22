import { Choice, color, font, fontSize, radius, Row } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const LEGEND = {
  move: ['j', 'k', '↓', '↑'],
  select: ['x'],
  open: ['Enter'],
  'approve or open a case': ['a'],
  'reject or dismiss': ['r'],
};

const Frame = styled(Row)`
  color: ${color.muted};
  font-size: ${fontSize.sm};
  /* A phone has no keys to press. */
  @media (hover: none) and (max-width: 719px) {
    display: none;
  }
  kbd {
    margin-right: 0.25rem;
    padding: 0.0625rem 0.375rem;
    border: 1px solid ${color.line};
    border-radius: ${radius.sm};
    background: ${color.inset};
    color: ${color.text};
    font: ${fontSize.xs} ${font.mono};
  }
`;

interface KeyLegendProps {
  isOn: boolean;
  onSwitch: (isOn: boolean) => void;
}

export function KeyLegend({ isOn, onSwitch }: KeyLegendProps): ReactElement {
  return (
    <Frame $gap={3} role="group" aria-label="Keyboard shortcuts" data-screen-only>
      <Choice type="checkbox" checked={isOn} onChange={() => onSwitch(!isOn)}>
        Shortcuts
      </Choice>
      {isOn &&
        Object.entries(LEGEND).map(([meaning, keys]) => (
          <span key={meaning}>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}{' '}
            {meaning}
          </span>
        ))}
    </Frame>
  );
}
