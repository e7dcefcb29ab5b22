import type { TaskHandlers } from '../platform/jobs';
import { LEARNING_SUBSCRIPTION, learnTask } from './filing/learn';
import { VERIFICATION_SUBSCRIPTION, verifyTask } from './filing/verify';
import { LIVENESS_SUBSCRIPTION, livenessTasks } from './liveness/jobs';
import { gatherTask } from './notices/gather';
import { sendTask } from './notices/outbox';
import { prepareTask } from './notices/prepare';
import type { TakedownServices } from './services';

export const TAKEDOWN_SUBSCRIPTIONS = [
  VERIFICATION_SUBSCRIPTION,
  LIVENESS_SUBSCRIPTION,
  LEARNING_SUBSCRIPTION,
];

/** A case stands still until these have run. */
export function caseTasks(
  services: TakedownServices,
): TaskHandlers<
  | 'verify_report'
  | 'learn_from_conviction'
  | 'prepare_notices'
  | 'gather_notices'
  | 'send_notice'
  | 'check_case'
  | 'judge_check'
> {
  return {
    verify_report: verifyTask(services),
    learn_from_conviction: learnTask(services),
    prepare_notices: prepareTask(services),
    gather_notices: gatherTask(services),
    send_notice: sendTask(services),
    ...livenessTasks(services),
  };
}
