import { LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../kit/Button';
import { Spinner } from '../kit/Spinner';
import { focusPage } from './focus';
import { useSignOut } from './sign-out';

export function SignOutButton(): ReactElement {
  const { mutate, isPending } = useSignOut();
  return (
    <Button
      $variant="ghost"
      $size="sm"
      aria-busy={isPending}
      onClick={() => isPending || mutate(undefined, { onSuccess: focusPage })}
    >
      {isPending ? <Spinner /> : <LogOut size={15} />} Sign Out
    </Button>
  );
}
