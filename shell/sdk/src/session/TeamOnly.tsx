import { hasRole, type Role } from '@phishdown/contract';
import { Lock } from 'lucide-react';
import { Activity, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../kit/Button';
import { PageLayout } from '../kit/layout';
import { LoadingOrFailure } from '../kit/LoadingOrFailure';
import { StateView } from '../kit/StateView';
import { SignInForm } from './SignInForm';
import { useSignOut } from './sign-out';
import { useSession } from './use-session';

function RoleTooLow({ has, needs }: { has: string; needs: Role }): ReactElement {
  const { mutate, isPending } = useSignOut();
  const change = <Button onClick={() => isPending || mutate()}>Use Another Key</Button>;
  return (
    <StateView level={1} icon={Lock} title="Your Key Cannot Open This Page" actions={change}>
      <p>
        Your key’s role is <strong>{has}</strong>, and this page needs <strong>{needs}</strong>. An
        admin can make you another key.
      </p>
    </StateView>
  );
}

interface TeamOnlyProps {
  /** The least role that may see the children. */
  role: Role;
  /** The heading over the sign-in form. */
  title?: string;
  children: ReactNode;
}

/** Shows a page to members whose role allows it, and the way in to everyone else. */
export function TeamOnly({ role, title = 'Sign In', children }: TeamOnlyProps): ReactElement {
  const { member, lapsed, isKnown, error, recheck } = useSession();
  const isAllowed = hasRole(member, role);

  // When a session ends in mid-use the page is only hidden, so it keeps what was typed in it.
  const [wasOpen, setWasOpen] = useState(false);
  const isOpen = isAllowed || (wasOpen && lapsed !== null);
  if (isOpen !== wasOpen) setWasOpen(isOpen);

  if (!isKnown) {
    return (
      <PageLayout>
        <LoadingOrFailure
          level={2}
          title="Could not check whether you are signed in"
          error={error}
          onRetry={recheck}
        />
      </PageLayout>
    );
  }
  return (
    <>
      {!member && <SignInForm title={title} hasLapsed={lapsed !== null} />}
      {member && !isAllowed && <RoleTooLow has={member.role} needs={role} />}
      {isOpen && <Activity mode={isAllowed ? 'visible' : 'hidden'}>{children}</Activity>}
    </>
  );
}
