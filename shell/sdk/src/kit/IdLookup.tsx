import { Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button } from './Button';
import { Input } from './Field';
import { PaddedCard } from './layout';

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

interface IdLookupProps {
  label: string;
  example: string;
  action: string;
  /** The ID that the page shows now. */
  shownId?: string;
  onLookUp: (typed: string) => void;
}

/** The form that finds a report or an appeal by its ID. */
export function IdLookup(props: IdLookupProps): ReactElement {
  const { label, example, action, shownId = '', onLookUp } = props;
  const [typed, setTyped] = useState(shownId);
  return (
    <Frame
      as="form"
      role="search"
      data-screen-only
      onSubmit={(event) => {
        event.preventDefault();
        onLookUp(typed.trim());
      }}
    >
      <Input
        aria-label={label}
        placeholder={`Enter ${label} (e.g., ${example})`}
        autoComplete="off"
        spellCheck={false}
        maxLength={100}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button $variant="primary" disabled={!typed.trim()}>
        <Search size={16} /> {action}
      </Button>
    </Frame>
  );
}
