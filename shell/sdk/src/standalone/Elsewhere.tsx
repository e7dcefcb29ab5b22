import { Unplug } from 'lucide-react';
import type { ReactElement } from 'react';
import { StateView } from '../kit/StateView';
import { Mono } from '../kit/text';

/** Stands where another remote's page or section would. */
export function Elsewhere({ level }: { level: 1 | 2 }): ReactElement {
  return (
    <StateView level={level} icon={Unplug} title="Not in this remote">
      <p>
        Run <Mono>npm run dev</Mono> at the root to see every remote.
      </p>
    </StateView>
  );
}
