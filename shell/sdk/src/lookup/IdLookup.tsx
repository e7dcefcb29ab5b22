import { Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button } from '../kit/Button';
import { Input } from '../kit/Field';
import { PaddedCard } from '../kit/layout';
import type { Lookup } from './use-lookup';

const Frame = styled(PaddedCard)`
  display: flex;
  flex-wrap: wrap;
  gap: 0.625rem;
  input {
    flex: 999 1 18rem;
  }
  button {
    flex: 1 0 auto;
  }
`;

/** The form that finds a report or an appeal by its ID. */
export function IdLookup<Found>({ lookup }: { lookup: Lookup<Found> }): ReactElement {
  const { kind, shownId, lookUp } = lookup;
  const label = `${kind.noun} ID`;
  const [typed, setTyped] = useState(shownId);
  return (
    <Frame
      as="form"
      role="search"
      data-screen-only
      onSubmit={(event) => {
        event.preventDefault();
        lookUp(typed.trim());
      }}
    >
      <Input
        aria-label={label}
        placeholder={`Enter ${label} (e.g., ${kind.example})`}
        autoComplete="off"
        spellCheck={false}
        maxLength={100}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button $variant="primary" disabled={!typed.trim()}>
        <Search size={16} /> Track {kind.noun}
      </Button>
    </Frame>
  );
}
