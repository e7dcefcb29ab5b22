import type { ScanReview } from '@phishdown/contract';
import { formatDateTime, Untrusted } from '@phishdown/sdk';
import type { ReactElement } from 'react';

const OPINIONS: Record<ScanReview['machineVerdict'], string> = {
  malicious: 'took it for a threat',
  suspicious: 'found it suspicious',
  inconclusive: 'could not assess it',
  clean: 'saw no threat',
  unknown: 'judged it otherwise',
};

/** Why the score and the findings may not match a verdict that a person gave. */
export function MachineOpinion({
  review,
  score,
}: {
  review: ScanReview;
  score: number | null;
}): ReactElement {
  const { verdict, machineVerdict, machineSummary, decidedAt } = review;
  const agrees = verdict === machineVerdict;
  return (
    <p>
      <strong>Decided {formatDateTime(decidedAt)}.</strong> The automatic scan{' '}
      {agrees ? 'agrees' : OPINIONS[machineVerdict]}, with a score of {score} out of 100.{' '}
      {agrees ? (
        <Untrusted>{machineSummary}</Untrusted>
      ) : (
        'The person’s decision replaces that. The findings below are still the scan’s own.'
      )}
    </p>
  );
}
