import {
  color,
  fontSize,
  layer,
  Mono,
  radius,
  revealInvisible,
  shadow,
  toneTint,
  Untrusted,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Option } from './use-options';

const List = styled.ul`
  position: absolute;
  inset: calc(100% + 0.375rem) 0 auto;
  z-index: ${layer.navigation - 1};
  max-height: min(20rem, 50vh);
  padding: 0.25rem;
  overflow-y: auto;
  border: 1px solid ${color.line};
  border-radius: ${radius.md};
  background: ${color.surface};
  box-shadow: ${shadow.float};
  font-size: ${fontSize.sm};
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 1rem;
    padding: 0.4rem 0.5rem;
    border-radius: ${radius.sm};
    cursor: pointer;
    &:hover {
      background: ${color.inset};
    }
    &[aria-selected='true'] {
      background: ${toneTint('accent')};
      box-shadow: inset 2px 0 ${color.accent};
    }
  }
  ${Mono} {
    min-width: 6rem;
  }
  ${Untrusted} {
    color: ${color.muted};
  }
`;

interface OptionListProps {
  id: string;
  options: Option[];
  /** An index, or -1. Each option's ID is the list's, a hyphen and its index. */
  active: number;
  onChoose: (option: Option) => void;
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function OptionList(props: OptionListProps): ReactElement {
  const { id, options, active, onChoose } = props;
  return (
    <List
      id={id}
      role="listbox"
      aria-label="Suggestions"
      tabIndex={-1}
      hidden={options.length === 0}
      // The focus stays in the box.
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, index) => (
        <li
          key={option.text}
          id={`${id}-${index}`}
          ref={index === active ? reveal : undefined}
          role="option"
          aria-selected={index === active}
          onClick={() => onChoose(option)}
        >
          <Mono>{revealInvisible(option.text)}</Mono>{' '}
          {option.hint && <Untrusted>{option.hint}</Untrusted>}
        </li>
      ))}
    </List>
  );
}
