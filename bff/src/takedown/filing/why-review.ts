import type { StoredCase } from '../case/store';
import { WHY_UNSEEN } from '../case/why-unseen';

export const NEEDS_APPROVAL = 'No notice goes out unless the operator approves.';

export function whyReview({ opened_by, evidence }: StoredCase, isAppealed: boolean): string {
  const { cause, score, isConvicted } = evidence;
  const finding =
    opened_by === 'operator'
      ? 'The operator opened this case from a scan.'
      : isConvicted && isAppealed
        ? 'A fresh scan found phishing, but an earlier appeal cleared this site.'
        : cause
          ? `A fresh scan could not see the page: ${WHY_UNSEEN[cause.code] ?? 'the scan failed'}.`
          : `A fresh scan scored the page ${score} of 100, and did not prove it malicious.`;
  return `${finding} ${NEEDS_APPROVAL}`;
}
