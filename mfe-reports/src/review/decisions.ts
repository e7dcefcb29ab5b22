import {
  appealForReviewSchema,
  caseSchema,
  DISMISSAL_DAYS,
  heldEntriesSchema,
  queueSchema,
  reviewSchema,
  UNDO_CONSEQUENCE,
  type CaseAction,
} from '@phishdown/contract';
import type { ApiClient, ButtonVariant, ReplySchema } from '@phishdown/sdk';
import { OPERATOR_PATH } from '../api/operator';

interface Wording {
  label: string;
  variant?: ButtonVariant;
  /** What will follow from it. */
  consequence: string;
  /** The toast's title. */
  done: string;
  needsReason?: boolean;
}

/** Something that the operator cannot take back. */
export interface DecisionSpec extends Wording {
  /** What it is about. */
  subject: string;
  /** It may answer with a toast's title, to say something else than `done`. */
  send: (api: ApiClient, body: { reason?: string }) => Promise<string | void>;
}

export function postTo(path: string, schema: ReplySchema<unknown>): DecisionSpec['send'] {
  return async (api, body) => void (await api.post(OPERATOR_PATH + path, schema, body));
}

export const CASE_WORDING: Record<CaseAction, Wording> = {
  approve: {
    label: 'Approve',
    variant: 'primary',
    consequence:
      'Notices are written to those who can take the site down, and mailed where that is possible.',
    done: 'Case Approved',
  },
  reject: {
    label: 'Reject',
    consequence: 'The case closes for good, and its reporters see your reason.',
    done: 'Case Rejected',
    needsReason: true,
  },
  retry: {
    label: 'Retry Sending',
    consequence:
      'The recipients are looked up again, and notices that wait or have failed are mailed.',
    done: 'Retry Started',
  },
  complete: {
    label: 'Mark as Down',
    consequence:
      'Our checks cannot tell whether the site is down, so look at it first. The case completes, and its reporters are told.',
    done: 'Marked as Down',
  },
};

const APPEAL_WORDING = {
  approve: {
    label: 'Approve',
    variant: 'primary',
    consequence:
      'This name, with and without www, leaves every feed, later imports included, and its open case stops.',
    done: 'Appeal Approved',
  },
  reject: {
    label: 'Reject',
    consequence: 'The listing stays, and the appellant sees your reason.',
    done: 'Appeal Rejected',
    needsReason: true,
  },
} satisfies Record<string, Wording>;

const HELD_WORDING = {
  relist: {
    label: 'List Again',
    variant: 'primary',
    consequence: 'The approved appeal is undone, and the name returns to the feed.',
    done: 'Listed Again',
  },
  dismiss: {
    label: 'Dismiss',
    consequence: 'The appeal stands, and the name stays off the feed.',
    done: 'Dismissed',
  },
} satisfies Record<string, Wording>;

const SUSPECT_WORDING = {
  dismiss: {
    label: 'Dismiss',
    consequence: `The page leaves the queue. It stays out for ${DISMISSAL_DAYS} days, unless a scan finds something new on it.`,
    done: 'Dismissed',
  },
} satisfies Record<string, Wording>;

function decisionsUnder<Action extends string>(
  path: string,
  schema: ReplySchema<unknown>,
  wording: Record<Action, Wording>,
) {
  return (action: Action, id: string | number, subject: string): DecisionSpec => ({
    ...wording[action],
    subject,
    send: postTo(`${path}/${id}/${action}`, schema),
  });
}

export const caseDecision = decisionsUnder('/cases', caseSchema, CASE_WORDING);
export const appealDecision = decisionsUnder('/appeals', appealForReviewSchema, APPEAL_WORDING);
export const heldDecision = decisionsUnder('/held', heldEntriesSchema, HELD_WORDING);
export const suspectDecision = decisionsUnder('/suspects', queueSchema, SUSPECT_WORDING);
export const verdictDecision = decisionsUnder('/reviews', reviewSchema, {
  undo: { label: 'Undo', consequence: UNDO_CONSEQUENCE, done: 'Verdict Undone' },
});

export function openCaseDecision(
  scanId: number,
  subject: string,
  onOpened: (caseId: number) => void,
): DecisionSpec {
  return {
    label: 'Open a Case',
    consequence: 'You go to the new case and its draft notices. None is sent until you approve it.',
    done: 'Case Opened',
    subject,
    async send(api) {
      onOpened((await api.post(`${OPERATOR_PATH}/cases`, caseSchema, { scanId })).id);
    },
  };
}
