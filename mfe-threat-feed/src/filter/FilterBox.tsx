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
  label: string;
  placeholder: string;
  maxLength: number;
  text: string;
  isSearching: boolean;
  onChange: (text: string) => void;
}

export function FilterBox({
  label,
  text,
  isSearching,
  onChange,
  ...box
}: FilterBoxProps): ReactElement {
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
        aria-label={label}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        {...box}
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      <Button disabled={!text} onClick={clear}>
        Clear
      </Button>
    </Frame>
  );
}
