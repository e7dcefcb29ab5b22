import type { ReportStatus } from '@phishdown/contract';

export const CHECKS_TO_CONFIRM = 3;
export const OPEN_STATUSES: ReportStatus[] = ['pending', 'submitted', 'processing'];

export interface CaseState {
  status: ReportStatus;
  /** A conviction or the operator has allowed notices. */
  isApproved: boolean;
  isNotified: boolean;
  /** Checks in a row that found the site down. */
  downStreak: number;
}

export const INPUTS = [
  'approve',
  'reject',
  'notified',
  'up',
  'up_since_notice',
  'down',
  'suspended',
  'declared_down',
] as const;
/** `up_since_notice` is a check that began after a notice had gone out. `declared_down` is the operator's word. */
export type Input = (typeof INPUTS)[number];

export type Outcome =
  | 'approved'
  | 'rejected'
  | 'notified'
  | 'still_up'
  | 'up_after_all'
  | 'came_back'
  | 'first_seen_down'
  | 'confirmed_down';

export interface Step {
  state: CaseState;
  /** Null when nothing worth telling has happened. */
  outcome: Outcome | null;
}

/** The only way in which a case's state changes. An input that does not apply changes nothing. */
export function step(state: CaseState, input: Input): Step {
  const to = (changes: Partial<CaseState>, outcome: Outcome | null): Step => ({
    state: { ...state, ...changes },
    outcome,
  });
  const { status, isApproved, isNotified, downStreak } = state;
  const isOpen = OPEN_STATUSES.includes(status);
  const unchanged = to({}, null);

  switch (input) {
    case 'approve':
      return isOpen && !isApproved ? to({ isApproved: true }, 'approved') : unchanged;
    case 'reject':
      return isOpen ? to({ status: 'rejected' }, 'rejected') : unchanged;
    case 'notified':
      // A notice that was on its way as the case ended has gone out all the same.
      return isApproved
        ? to({ isNotified: true, status: status === 'pending' ? 'submitted' : status }, 'notified')
        : unchanged;
    case 'up':
    case 'up_since_notice':
      if (status === 'completed')
        return to({ status: isNotified ? 'processing' : 'pending', downStreak: 0 }, 'came_back');
      if (status === 'submitted' && input === 'up_since_notice')
        return to({ status: 'processing', downStreak: 0 }, 'still_up');
      return isOpen && downStreak > 0 ? to({ downStreak: 0 }, 'up_after_all') : unchanged;
    case 'down':
    case 'suspended':
    case 'declared_down':
      if (!isOpen) return unchanged;
      if (input !== 'down' || downStreak + 1 >= CHECKS_TO_CONFIRM)
        return to({ status: 'completed', downStreak: 0 }, 'confirmed_down');
      return to({ downStreak: downStreak + 1 }, downStreak === 0 ? 'first_seen_down' : null);
  }
}
