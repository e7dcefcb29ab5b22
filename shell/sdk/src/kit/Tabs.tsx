import { useId, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, fontSize } from '../theme/tokens';
import { Stack } from './layout';

const List = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0 clamp(0rem, 4vw - 1rem, 1rem);
  border-bottom: 1px solid ${color.line};
`;

const Tab = styled.button`
  min-height: 2.75rem;
  margin-bottom: -1px;
  padding: 0 clamp(0.25rem, 1.5vw, 0.5rem);
  border: 0;
  border-bottom: 2px solid transparent;
  background: none;
  color: ${color.muted};
  font-size: clamp(0.8125rem, 3.4vw, ${fontSize.sm});
  font-weight: 600;
  cursor: pointer;
  &:hover {
    color: ${color.text};
  }
  &[aria-selected='true'] {
    border-color: ${color.accent};
    color: ${color.accent};
  }
`;

interface TabsProps {
  label: string;
  /** Each tab's content under its name, in the order shown. */
  panels: Record<string, ReactNode>;
  /** The name of the tab that is open at the start. */
  first?: string;
}

/** A panel is mounted when it is first shown, and then keeps its state while it is hidden. */
export function Tabs({ label, panels, first = '' }: TabsProps): ReactElement {
  const id = useId();
  const names = Object.keys(panels);
  const [selected, setSelected] = useState(Math.max(0, names.indexOf(first)));
  const [visited, setVisited] = useState(() => new Set([selected]));

  function select(index: number): void {
    setSelected(index);
    setVisited(new Set(visited).add(index));
  }

  function moveByKey(event: KeyboardEvent): void {
    // Alt and an arrow is the browser's Back or Forward.
    if (event.altKey || event.metaKey) return;
    const target = { ArrowRight: selected + 1, ArrowLeft: selected - 1, Home: 0, End: -1 }[
      event.key
    ];
    if (target === undefined) return;
    const index = (target + names.length) % names.length;
    event.preventDefault();
    select(index);
    document.getElementById(`${id}tab${index}`)?.focus();
  }

  return (
    <Stack>
      <List role="tablist" aria-label={label} onKeyDown={moveByKey}>
        {names.map((name, index) => (
          <Tab
            key={name}
            id={`${id}tab${index}`}
            type="button"
            role="tab"
            aria-selected={index === selected}
            aria-controls={`${id}panel${index}`}
            tabIndex={index === selected ? 0 : -1}
            onClick={() => select(index)}
          >
            {name}
          </Tab>
        ))}
      </List>
      {names.map((name, index) => (
        <div
          key={name}
          id={`${id}panel${index}`}
          role="tabpanel"
          aria-labelledby={`${id}tab${index}`}
          tabIndex={0}
          hidden={index !== selected}
        >
          {visited.has(index) && panels[name]}
        </div>
      ))}
    </Stack>
  );
}
