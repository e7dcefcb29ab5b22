import { MAX_FILTER_LENGTH } from '@phishdown/contract';
import { Button, color, Input, Spinner } from '@phishdown/sdk';
import { Search } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';

const Frame = styled.div`
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.5rem;
  > :first-child {
    position: absolute;
    left: 0.75rem;
    color: ${color.muted};
    pointer-events: none;
  }
  input {
    padding-left: 2.25rem;
  }
  input::-webkit-search-cancel-button {
    display: none;
  }
  button {
    flex: none;
  }
`;

interface FilterBoxProps {
  text: string;
  isSearching: boolean;
  onChange: (text: string) => void;
}

export function FilterBox({ text, isSearching, onChange }: FilterBoxProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  function clear(): void {
    onChange('');
    input.current?.focus();
  }
  return (
    <Frame role="search">
      {isSearching ? <Spinner /> : <Search size={16} />}
      <Input
        ref={input}
        type="search"
        aria-label="Filter domains"
        placeholder="Filter by name or link"
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        maxLength={MAX_FILTER_LENGTH}
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      <Button disabled={!text} onClick={clear}>
        Clear
      </Button>
    </Frame>
  );
}
