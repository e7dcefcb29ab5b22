import * as Radix from '@radix-ui/react-dialog';
import { setNonce } from 'get-nonce';
import { X } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, fontSize, layer, shadow } from '../theme/tokens';
import { Button } from './Button';
import { Card, Stack } from './layout';
import { Muted } from './text';

// Radix locks scrolling with a style tag, which the CSP accepts only with the page's nonce.
setNonce(document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce ?? '');

const Overlay = styled(Radix.Overlay)`
  position: fixed;
  inset: 0;
  z-index: ${layer.dialog};
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  place-items: center;
  padding: 1rem;
  overflow-y: auto;
  background: rgb(5 9 15 / 65%);
  backdrop-filter: blur(4px);
`;

const Content = styled(Card)<{ $wide: boolean }>`
  display: flex;
  flex-direction: column;
  gap: 1.25rem;
  width: ${({ $wide }) => ($wide ? 'fit-content' : 'min(100%, 34rem)')};
  max-width: 100%;
  padding: clamp(1rem, 3vw, 1.5rem);
  box-shadow: ${shadow.float};
  outline: none;
`;

const Header = styled.header`
  display: flex;
  align-items: flex-start;
  justify-content: space-between;
  gap: 1rem;
  h2 {
    color: ${color.text};
    font-size: ${fontSize.lg};
  }
`;

interface DialogProps {
  title: string;
  description: string;
  onClose: () => void;
  /** Takes the width of its content. */
  wide?: boolean;
  /** A stray click outside then leaves it open, with what was typed. */
  holdsInput?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({
  title,
  description,
  onClose,
  wide = false,
  holdsInput = false,
  children,
}: DialogProps): ReactElement {
  // Radix returns focus only to its own trigger, and our opener may be in another remote.
  const [opener] = useState(() => document.activeElement);
  const restoreFocus = (): void => {
    // What was done in the dialog may have removed its opener.
    const target = opener?.isConnected ? opener : document.querySelector('main');
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  };
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Overlay>
          <Content
            as={Radix.Content}
            $wide={wide}
            onCloseAutoFocus={restoreFocus}
            onInteractOutside={(event: Event) => holdsInput && event.preventDefault()}
          >
            <Header>
              <Stack $gap={1}>
                <Radix.Title>{title}</Radix.Title>
                <Muted as={Radix.Description}>{description}</Muted>
              </Stack>
              <Button as={Radix.Close} $variant="ghost" $size="sm" aria-label="Close">
                <X size={18} />
              </Button>
            </Header>
            {children}
          </Content>
        </Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
