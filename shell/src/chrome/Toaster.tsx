import {
  Button,
  color,
  fontSize,
  layer,
  radius,
  shadow,
  tinted,
  type ToastMessage,
} from '@phishdown/sdk';
import * as Toast from '@radix-ui/react-toast';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';

const DURATION_MS = 5000;
const SWIPE_THRESHOLD_PX = 50;

export interface QueuedToast extends ToastMessage {
  id: number;
}

const rise = keyframes`
  from { opacity: 0; transform: translateY(1rem); }
`;

const Viewport = styled(Toast.Viewport)`
  position: fixed;
  right: 1rem;
  bottom: 1rem;
  z-index: ${layer.toast};
  width: min(24rem, 100% - 2rem);
  border-radius: ${radius.lg};
  /* On a phone, a dialog's buttons are where the toast would be. */
  @media (max-width: 719px) {
    body:has([role='dialog']) & {
      top: 1rem;
      bottom: auto;
    }
  }
`;

const Frame = styled(Toast.Root)<{ $destructive: boolean }>`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: start;
  gap: 0.75rem;
  padding: 0.875rem 0.5rem 0.875rem 1rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.lg};
  background: ${color.surface};
  ${({ $destructive }) => $destructive && tinted('red')}
  box-shadow: ${shadow.float};
  font-size: ${fontSize.sm};
  /* An open dialog turns them off, and a tap would reach whatever the toast covers. */
  pointer-events: auto;
  animation: ${rise} 0.2s ease-out;

  > svg {
    margin-top: 2px;
    color: ${({ $destructive }) => ($destructive ? color.red : color.accent)};
  }
  &[data-swipe='move'] {
    transform: translateX(var(--radix-toast-swipe-move-x));
  }
`;

const Title = styled(Toast.Title)`
  font-weight: 600;
`;

/** Shows one toast at a time: a new one replaces the last. */
export function Toaster({ toast }: { toast: QueuedToast | null }): ReactElement {
  const destructive = toast?.variant === 'destructive';
  return (
    <Toast.Provider
      duration={DURATION_MS}
      swipeDirection="right"
      swipeThreshold={SWIPE_THRESHOLD_PX}
    >
      {toast && (
        <Frame key={toast.id} $destructive={destructive}>
          {destructive ? <CircleAlert size={18} /> : <CircleCheck size={18} />}
          <div>
            <Title>{toast.title}</Title>
            <Toast.Description>{toast.description}</Toast.Description>
          </div>
          <Button as={Toast.Close} $variant="ghost" $size="sm" aria-label="Dismiss">
            <X size={16} />
          </Button>
        </Frame>
      )}
      <Viewport hotkey={['F8']} data-screen-only />
    </Toast.Provider>
  );
}
