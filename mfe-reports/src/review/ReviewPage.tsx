import { TeamOnly, usePageTitle, type RemoteProps } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Console } from './Console';

const TITLE = 'Operator Review';

export function ReviewPage({ lists }: RemoteProps['reports/ReviewPage']): ReactElement {
  usePageTitle(TITLE);
  return (
    <TeamOnly role="analyst" title={TITLE}>
      <Console lists={lists} />
    </TeamOnly>
  );
}
