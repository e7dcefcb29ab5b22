import { Bell } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ToastMessage } from '../host/interface';
import { Notice } from '../kit/Notice';
import { color, layer } from '../theme/tokens';

const TOAST_MS = 5000;

const Corner = styled.div`
  position: fixed;
  inset: auto 1rem 1rem auto;
  z-index: ${layer.toast};
  max-width: min(24rem, 100% - 2rem);
  background: ${color.surface};
`;

interface ToastCornerProps {
  toast: ToastMessage | null;
  onChange: (toast: null) => void;
}

export function ToastCorner({ toast, onChange }: ToastCornerProps): ReactElement {
  useEffect(() => {
    const timer = setTimeout(() => onChange(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast, onChange]);
  return (
    <Corner role="status">
      {toast && (
        <Notice
          icon={Bell}
          title={toast.title}
          tone={toast.variant === 'destructive' ? 'red' : 'accent'}
        >
          {toast.description}
        </Notice>
      )}
    </Corner>
  );
}
