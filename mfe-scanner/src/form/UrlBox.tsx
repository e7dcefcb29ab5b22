import { linksIn } from '@phishdown/contract';
import { Button, font, fontSize, Input } from '@phishdown/sdk';
import { Paperclip } from 'lucide-react';
import { useRef, type ComponentProps, type ReactElement, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { materialIn, type Material } from './material';

const ATTACH = 'Attach a mail, picture or file';

const Frame = styled.div`
  position: relative;
  button {
    position: absolute;
    top: 0.375rem;
    right: 0.375rem;
    padding-inline: 0.7rem;
  }
`;

const UrlInput = styled(Input)`
  height: 3.375rem;
  padding-inline: 1rem 3.25rem;
  font-size: ${fontSize.md};
  font-variant-ligatures: none;
  /* Not before there is text, which keeps this font out of the first load. */
  &:not(:placeholder-shown) {
    font-family: ${font.mono};
  }
`;

interface UrlBoxProps extends ComponentProps<'input'> {
  onText: (text: string) => void;
  onMaterial: (material: Material) => void;
}

/** The one field: it takes a link, and passes on a file, a mail or a list. */
export function UrlBox({ onText, onMaterial, ...input }: UrlBoxProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);

  function receive(event: SyntheticEvent, transfer: DataTransfer): void {
    const material = materialIn(transfer);
    const text = transfer.getData('text').trim();
    // A one-line field drops line breaks, and with them the sign that a mail has broken its link in two.
    if (!material && !/[\r\n]/.test(text)) return;
    event.preventDefault();
    if (material) onMaterial(material);
    else onText(linksIn(text)[0].replace(/\s+/g, ' '));
  }

  function choose(chooser: HTMLInputElement): void {
    const files = [...(chooser.files ?? [])];
    if (files.length > 0) onMaterial({ kind: 'files', files });
    // Otherwise the same file could not be chosen twice.
    chooser.value = '';
  }

  return (
    <Frame>
      <UrlInput
        type="url"
        name="url"
        placeholder="https://example.com"
        required
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        onChange={(event) => onText(event.target.value)}
        onPaste={(event) => receive(event, event.clipboardData)}
        onDrop={(event) => {
          // The whole page takes dropped files.
          if (event.dataTransfer.files.length === 0) receive(event, event.dataTransfer);
        }}
        {...input}
      />
      <Button
        type="button"
        $variant="ghost"
        aria-label={ATTACH}
        title={ATTACH}
        onClick={() => picker.current?.click()}
      >
        <Paperclip size={18} />
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => choose(event.target)} />
    </Frame>
  );
}
