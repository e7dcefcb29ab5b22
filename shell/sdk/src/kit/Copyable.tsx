import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { useCopy } from '../host/copy';
import { color, fontSize, radius } from '../theme/tokens';
import { Button } from './Button';
import { Stack } from './layout';
import { Eyebrow, Mono } from './text';

const Frame = styled.div<{ $large: boolean }>`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem;
  padding: 0.25rem 0.25rem 0.25rem 0.75rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.md};
  background: ${color.inset};
  font-size: ${({ $large }) => ($large ? fontSize.xl : fontSize.sm)};
  bdi {
    user-select: all;
  }
`;

interface CopyableProps {
  label: string;
  value: string;
  large?: boolean;
}

/** A value that the visitor has to take elsewhere. */
export function Copyable({ label, value, large = false }: CopyableProps): ReactElement {
  const copy = useCopy();
  return (
    <Stack $gap={1.5}>
      <Eyebrow>{label}</Eyebrow>
      <Frame $large={large}>
        <Mono>{value}</Mono>
        <Button
          $variant="ghost"
          $size="sm"
          aria-label={`Copy ${label}`}
          onClick={() => void copy(value, `${label} Copied`, 'It is on your clipboard.')}
        >
          <Copy size={16} />
        </Button>
      </Frame>
    </Stack>
  );
}
