import { useSession } from '@phishdown/sdk';
import { lazy, type ReactElement } from 'react';
import { OnDemand } from '../team/OnDemand';

const TeamBar = lazy(() => import('../team/TeamBar'));

/** A visitor neither sees nor downloads the team's navigation. */
export function TeamSlot(): ReactElement | null {
  const { member } = useSession();
  if (!member) return null;
  return (
    <OnDemand name="The team’s navigation">
      <TeamBar member={member} />
    </OnDemand>
  );
}
