import { Unplug } from 'lucide-react';
import type { ReactElement } from 'react';
import { StateView } from '../kit/StateView';

/** Stands where another remote's page or section would. */
export function Elsewhere({ level }: { level: 1 | 2 }): ReactElement {
  return (
    <StateView level={level} icon={Unplug} title="Not in this remote">
      Run `npm run dev` at the root to see every remote.
    </StateView>
  );
}
