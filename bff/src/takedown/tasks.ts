import type { TaskList } from 'graphile-worker';
import { PREPARE_TASK } from './case/decisions';
import { livenessTasks } from './case/liveness';
import { verificationTasks } from './case/verify';
import { SEND_TASK, sendTask } from './notices/outbox';
import { prepareTask } from './notices/prepare';
import type { TakedownServices } from './services';
import { updateTasks } from './updates/deliver';

export function takedownTasks(services: TakedownServices): TaskList {
  return {
    ...verificationTasks(services),
    [PREPARE_TASK]: prepareTask(services),
    [SEND_TASK]: sendTask(services),
    ...livenessTasks(services),
    ...updateTasks(services),
  };
}
