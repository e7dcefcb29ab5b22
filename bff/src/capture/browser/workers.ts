import type { Session } from './devtools';

/** Holds each new worker back until `prepare` has sent it its commands, which it runs in order. */
export async function prepareWorkers(
  parent: Session,
  prepare: (worker: Session, type: string) => Promise<unknown>,
): Promise<void> {
  parent.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
    const worker = parent.attached(sessionId);
    // A worker may end at any moment.
    void Promise.allSettled([
      prepare(worker, targetInfo.type),
      prepareWorkers(worker, prepare),
      worker.send('Runtime.runIfWaitingForDebugger'),
    ]);
  });
  await parent.send('Target.setAutoAttach', {
    autoAttach: true,
    waitForDebuggerOnStart: true,
    flatten: true,
  });
}
