import { Button, Container, Notice } from '@phishdown/sdk';
import { RotateCw, Unplug } from 'lucide-react';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import { CrashBoundary } from '../remotes/CrashBoundary';

interface OnDemandProps {
  /** What the children are, as the start of a sentence. */
  name: string;
  children: ReactNode;
}

/** Holds a lazy part of the shell. After a release its file may be gone, so the cure is a reload. */
export function OnDemand({ name, children }: OnDemandProps): ReactElement {
  const reload = (
    <Button $size="sm" onClick={() => window.location.reload()}>
      <RotateCw size={15} /> Reload
    </Button>
  );
  const failure = (
    <Container style={{ paddingTop: '1rem' }}>
      <Notice role="alert" icon={Unplug} title={`${name} could not be loaded`} action={reload} />
    </Container>
  );
  return (
    <CrashBoundary fallback={() => failure}>
      <Suspense>{children}</Suspense>
    </CrashBoundary>
  );
}
