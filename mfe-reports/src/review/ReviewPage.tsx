import { TeamOnly, usePageTitle } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Console } from './Console';

const TITLE = 'Operator Review';

export function ReviewPage(): ReactElement {
  usePageTitle(TITLE);
  return (
    <TeamOnly role="analyst" title={TITLE}>
      <Console />
    </TeamOnly>
  );
}
