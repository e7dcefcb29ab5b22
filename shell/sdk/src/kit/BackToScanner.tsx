import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { links } from '../links';
import { Button, type ButtonVariant } from './Button';

interface BackToScannerProps {
  label?: string;
  variant?: ButtonVariant;
}

export function BackToScanner({
  label = 'Back to Scanner',
  variant = 'primary',
}: BackToScannerProps): ReactElement {
  return (
    <Button as={Link} to={links.home} $variant={variant}>
      <ArrowLeft size={16} /> {label}
    </Button>
  );
}
