// The DevTools protocol over a browser's pipe. An automation library would watch every page a second time, for its
// own ends, and would make each driver larger.
import { EventEmitter, once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping';

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;
type Listener<Name extends keyof Events> = (...params: Events[Name]) => unknown;

interface Message {
  sessionId?: string;
  id?: number;
  method?: string;
  params?: { sessionId?: string };
  result?: unknown;
  error?: { message: string };
}

interface Call {
  resolve(result: never): void;
  reject(error: Error): void;
}

const END_OF_MESSAGE = '\0';

/** The line to the browser itself, or to one of its pages or workers. */
export class Session {
  private readonly events = new EventEmitter().setMaxListeners(0);
  private readonly calls = new Map<number, Call>();
  private readonly children = new Set<Session>();
  private lastId = 0;
  private isGone = false;

  private constructor(
    private readonly pipe: Writable,
    private readonly sessions: Map<string | undefined, Session>,
    private readonly id?: string,
  ) {
    sessions.set(id, this);
  }

  static connect(toBrowser: Writable, fromBrowser: Readable): Session {
    const browser = new Session(toBrowser, new Map());
    let unfinished = '';
    fromBrowser.setEncoding('utf8').on('data', (chunk: string) => {
      const parts = chunk.split(END_OF_MESSAGE);
      parts[0] = unfinished + parts[0];
      unfinished = parts.pop() as string;
      for (const part of parts) {
        const message = JSON.parse(part) as Message;
        browser.sessions.get(message.sessionId)?.receive(message);
      }
    });
    return browser;
  }

  /** Opens the session of a target that has just been attached through this one. */
  attached(id: string): Session {
    const child = new Session(this.pipe, this.sessions, id);
    this.children.add(child);
    return child;
  }

  /** Rejects if the browser refuses, or if the target has gone. */
  send<Name extends keyof Commands>(
    method: Name,
    ...[params]: Commands[Name]['paramsType']
  ): Promise<Commands[Name]['returnType']> {
    return new Promise((resolve, reject) => {
      if (this.isGone) return reject(new Error('The target has gone.'));
      const id = ++this.lastId;
      this.calls.set(id, { resolve, reject });
      this.pipe.write(JSON.stringify({ sessionId: this.id, id, method, params }) + END_OF_MESSAGE);
    });
  }

  /** For a command whose failure changes nothing, such as one to a page that may have gone. */
  tell<Name extends keyof Commands>(method: Name, ...params: Commands[Name]['paramsType']): void {
    this.send(method, ...params).catch(() => {});
  }

  /** Returns a function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: Listener<Name>): () => void {
    const untyped = listener as (...params: unknown[]) => void;
    this.events.on(name, untyped);
    return () => this.events.off(name, untyped);
  }

  /** Resolves at the next such event. */
  next(name: keyof Events): Promise<unknown> {
    return once(this.events, name);
  }

  private receive({ id = 0, method, params, result, error }: Message): void {
    if (method === 'Target.detachedFromTarget')
      this.detach(this.sessions.get(params?.sessionId ?? ''));
    // A page that has crashed would leave its calls unanswered.
    if (method === 'Inspector.targetCrashed') this.failCalls();
    if (method) return void this.events.emit(method, params);
    const call = this.calls.get(id);
    this.calls.delete(id);
    if (error) call?.reject(new Error(error.message));
    else call?.resolve(result as never);
  }

  /** The browser does not announce the end of each worker that goes with its page. */
  private detach(child: Session | undefined): void {
    if (!child) return;
    this.children.delete(child);
    this.sessions.delete(child.id);
    child.failCalls();
    for (const inner of child.children) child.detach(inner);
  }

  private failCalls(): void {
    this.isGone = true;
    for (const call of this.calls.values()) call.reject(new Error('The target has gone.'));
  }
}
