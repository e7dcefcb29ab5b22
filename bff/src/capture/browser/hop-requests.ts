import { headerOf, recordAnswer } from '../trace';
import type { Header, Hop } from '../types';
import type { Session } from './devtools';

/**
 * Knows which request made each hop, and gives the hops their cookies. A paused response is shown to us without
 * those, and they are announced before or after it.
 */
export class HopRequests {
  /** A request keeps its ID through its redirects. */
  private readonly hops = new Map<string, Hop[]>();
  private readonly cookies = new Map<Hop, Header[]>();

  constructor(session: Session) {
    session.on('Network.responseReceivedExtraInfo', ({ requestId, statusCode, headers }) => {
      const hop = this.hops
        .get(requestId)
        ?.find((each) => !this.cookies.has(each) && (each.status ?? statusCode) === statusCode);
      if (!hop) return;
      const lines = Object.entries(headers)
        .filter(([name]) => name.toLowerCase() === 'set-cookie')
        .flatMap(([, values]) => values.split('\n'));
      this.cookies.set(
        hop,
        lines.map((value) => ({ name: 'set-cookie', value })),
      );
      if (hop.status && !headerOf(hop, 'set-cookie')) this.answer(hop, hop.status, hop.headers);
    });
  }

  add(requestId: string, hop: Hop): void {
    this.hops.set(requestId, [...(this.hops.get(requestId) ?? []), hop]);
  }

  isOf(requestId: string, hop: Hop | undefined): boolean {
    return hop !== undefined && this.hops.get(requestId)?.at(-1) === hop;
  }

  answer(hop: Hop, status: number, headers: Header[]): void {
    recordAnswer(hop, status, [...headers, ...(this.cookies.get(hop) ?? [])]);
  }
}
