import type { Place } from '../../platform/workload';
import { LIMITS } from '../limits';
import type { TimeLimit } from '../time-limit';
import { emptyTrace } from '../trace';
import type { Traffic } from '../traffic';
import type { Ending, Hop, Permission, Trace, Visit, VisitedPage } from '../types';
import type { DriverProcess } from './driver-process';
import type { FromDriver, ToDriver, VisitOrder } from './protocol';

/** Lets the caller follow a visit, and rule on its steps. */
export interface VisitControl {
  /** When it has run out, the driver is killed. */
  time: TimeLimit;
  place: Place;
  /** Called, perhaps more than once, for each hop that answers. */
  onAnswer(hop: Hop): void;
  /** `trace` is the visit so far. It never rejects. */
  mayStep(url: string, trace: Trace): Promise<Permission>;
}

/** Has the driver make a visit, and gives what it has reported by the time that the visit or the driver ends. */
export async function followVisit(
  { child, ended }: DriverProcess,
  order: VisitOrder,
  control: VisitControl,
): Promise<Visit> {
  const { id } = order;
  const { time, place } = control;
  const pages = new Map<number, VisitedPage>();
  let trace = emptyTrace();
  let traffic: Traffic | null = null;

  const ending = await new Promise<Ending>((resolve) => {
    const timers = [
      time.whenLeft(LIMITS.wrapUpMs, () => send({ type: 'wrap-up', id })),
      time.whenLeft(0, () => child.kill('SIGKILL')),
    ];
    const end = (how: Ending): void => {
      for (const callOff of timers) callOff();
      child.off('message', onMessage).off('exit', onExit);
      resolve(how);
    };
    const onExit = (): void => void ended.then((how) => end(child.killed ? 'timeout' : how));
    const onMessage = (message: FromDriver): void => {
      if (message.type === 'usage') return message.isIdle ? place.rest() : place.wake();
      if (!('id' in message) || message.id !== id) return;
      if (message.type === 'await-turn')
        return void time.holdDuring(place.awaitTurn()).then(() => send({ type: 'turn', id }));
      if (message.type === 'may-step')
        return void control
          .mayStep(message.url, trace)
          .then((permission) => send({ type: 'permission', id, permission }));
      trace = message.trace;
      traffic = message.traffic ?? null;
      const hop = trace.hops.at(-1);
      if (hop?.status) control.onAnswer(hop);
      if (message.page) pages.set(message.page.id, message.page);
      if (message.type === 'done') end(trace.ending);
    };
    const send = (message: ToDriver): boolean => child.send(message, (error) => error && onExit());

    child.on('message', onMessage).on('exit', onExit);
    send({ type: 'visit', ...order });
  });
  return { ...trace, ending, traffic, method: 'browser', pages: [...pages.values()] };
}
