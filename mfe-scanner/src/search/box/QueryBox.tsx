import { SEARCH_LIMITS } from '@phishdown/contract';
import { Announcement, Button, font, formatCount, Input, media } from '@phishdown/sdk';
import { Search } from 'lucide-react';
import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { OptionList } from './OptionList';
import { termAt } from './term';
import { useOptions, type Option } from './use-options';

const Frame = styled.form`
  position: relative;
  display: flex;
  gap: 0.625rem;
  input:not(:placeholder-shown) {
    font-family: ${font.mono};
    font-variant-ligatures: none;
  }
  button {
    flex: none;
  }
`;

/** A phone's width goes to the query. */
const Label = styled.span`
  display: none;
  ${media.tablet} {
    display: inline;
  }
`;

interface QueryBoxProps {
  /** The query in the address. */
  query: string;
  /** The ID of the message that says what is wrong with it, if anything is. */
  faultId: string | undefined;
  onSearch: (query: string) => void;
}

/** A combobox that completes the term at the caret. Enter searches, unless an option is picked. */
export function QueryBox({ query, faultId, onSearch }: QueryBoxProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();
  const [text, setText] = useState(query);
  /** Where suggestions are wanted. Null closes the list. */
  const [caret, setCaret] = useState<number | null>(null);
  const [picked, setPicked] = useState<string>();
  const term = caret === null ? null : termAt(text, caret);
  const options = useOptions(term);
  const active = options.findIndex((option) => option.text === picked);

  function suggestAt(position: number | null): void {
    setCaret(position);
    setPicked(undefined);
  }

  // Back, forward and links overrule the box.
  const [shown, setShown] = useState(query);
  if (shown !== query) {
    setShown(query);
    setText(query);
    suggestAt(null);
  }

  function choose(option: Option): void {
    if (!term) return;
    const end = term.start + option.text.length;
    flushSync(() => {
      setText(text.slice(0, term.start) + option.text + text.slice(term.end));
      suggestAt(option.text.endsWith(':') ? end : null);
    });
    input.current?.setSelectionRange(end, end);
  }

  function step(by: 1 | -1): void {
    if (!term) return suggestAt(input.current?.selectionStart ?? text.length);
    const next = active < 0 && by < 0 ? -1 : active + by;
    setPicked(options.at(next % options.length)?.text);
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const option = options[active];
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      step(event.key === 'ArrowDown' ? 1 : -1);
    } else if (option && (event.key === 'Enter' || event.key === 'Tab')) {
      event.preventDefault();
      choose(option);
    } else if (['Escape', 'ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(event.key)) {
      suggestAt(null);
    }
  }

  return (
    <Frame
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        suggestAt(null);
        onSearch(text.trim());
      }}
    >
      <Input
        ref={input}
        role="combobox"
        aria-label="Search query"
        aria-autocomplete="list"
        aria-expanded={options.length > 0}
        aria-controls={listId}
        aria-activedescendant={active < 0 ? undefined : `${listId}-${active}`}
        aria-invalid={!!faultId && text === query}
        aria-describedby={faultId}
        placeholder="Domain, hash or field:value"
        enterKeyHint="search"
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        // One more than the limit, so that a paste which is too long is refused rather than cut.
        maxLength={SEARCH_LIMITS.queryLength + 1}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          suggestAt(target.selectionStart);
        }}
        onClick={() => suggestAt(text ? null : 0)}
        onKeyDown={handleKey}
        onBlur={() => suggestAt(null)}
      />
      <OptionList id={listId} options={options} active={active} onChoose={choose} />
      <Announcement text={options.length > 0 ? formatCount(options.length, 'suggestion') : ''} />
      <Button $variant="primary" aria-label="Search">
        <Search size={16} /> <Label>Search</Label>
      </Button>
    </Frame>
  );
}
