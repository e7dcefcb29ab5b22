import type { Protocol } from 'devtools-protocol/types/protocol';
import { LIMITS } from '../limits';
import { countRequest } from '../trace';
import type { Trace } from '../types';
import type { Session } from './devtools';
import type { Recorder } from './recorder';
import type { Tab } from './tab';

const STACK = /\n {4}at .*/s;

/** Counts a page's requests, and stops its scripts when there are too many. */
export function requestCounter(session: Session, trace: Trace): (url: string) => void {
  let requests = 0;
  return (url) => {
    requests += 1;
    if (requests <= LIMITS.requests) return countRequest(trace, url);
    if (trace.incidents.has('requests')) return;
    trace.incidents.add('requests');
    session.tell('Emulation.setScriptExecutionDisabled', { value: true });
  };
}

/** Deals with what a page throws at its visitor. */
export function watchConduct(
  { session, events }: Tab,
  trace: Trace,
  recorder: Recorder,
): Promise<unknown> {
  session.on(
    'Log.entryAdded',
    ({ entry }) => entry.level === 'error' && recorder.noteError(entry.text),
  );
  session.on(
    'Runtime.consoleAPICalled',
    ({ type, args }) => type === 'error' && recorder.noteError(args.map(textOf).join(' ')),
  );
  session.on('Runtime.exceptionThrown', ({ exceptionDetails: { exception, text } }) =>
    recorder.noteError(exception ? textOf(exception).replace(STACK, '') : text),
  );
  session.on('Page.javascriptDialogOpening', ({ type }) => {
    const isLeaving = type === 'beforeunload';
    if (!isLeaving) trace.incidents.add('dialog');
    session.tell('Page.handleJavaScriptDialog', { accept: isLeaving });
  });
  events.on('popup', () => trace.incidents.add('popup'));
  // Any sooner, this would make the empty page set up its scripts. What was logged before is told again.
  void session.next('Page.domContentEventFired').then(() => session.tell('Runtime.enable'));
  return session.send('Log.enable');
}

function textOf({ description, value }: Protocol.Runtime.RemoteObject): string {
  return description ?? String(value);
}
