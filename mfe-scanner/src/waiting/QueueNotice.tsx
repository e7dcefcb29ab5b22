import type { QueuePlace } from '@phishdown/contract';
import { formatNumber, Notice } from '@phishdown/sdk';
import { Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { roughTime } from '../rough-time';

export function QueueNotice({ queue: { place, seconds } }: { queue: QueuePlace }): ReactElement {
  const title = place === 1 ? 'You are next' : `You are number ${formatNumber(place)} in the queue`;
  return (
    <Notice role="status" icon={Hourglass} tone="accent" title={title}>
      {seconds === null
        ? 'Your scan starts by itself when its turn comes.'
        : `Your scan should start in ${roughTime(seconds)}.`}{' '}
      You keep your place if you leave this page and come back. Do not open the link yet.
    </Notice>
  );
}
