import { Webhook } from 'standardwebhooks';
import { startService } from '../../lab/services/service';
import type { Installation } from './installation';

const REFUSES_ONE_IN = 4;

interface Message {
  type: string;
  data: { id: number; domain?: string };
}

export interface Receiver {
  /** The messages that it took, by their `webhook-id`. Each had a valid signature. */
  taken: Map<string, Message>;
  /** The IDs of those whose first try it refused. */
  refused: Set<string>;
  /** How often a message came again after it had been taken. */
  repeats: number;
}

/** Adds a webhook whose receiver refuses the first try of some messages. */
export async function addReceiver({ client, lifetime }: Installation): Promise<Receiver> {
  const receiver: Receiver = { taken: new Map(), refused: new Set(), repeats: 0 };
  const { taken, refused } = receiver;
  let firstTries = 0;
  const service = await startService(
    ({ body, headers }) => {
      const id = String(headers['webhook-id']);
      const message = new Webhook(secret).verify(body, headers as Record<string, string>);
      if (taken.has(id)) receiver.repeats += 1;
      else if (!refused.has(id) && firstTries++ % REFUSES_ONE_IN === 0) {
        refused.add(id);
        return { status: 503, body: '' };
      }
      taken.set(id, message as Message);
      return { status: 200, body: '' };
    },
    (status) => ({ status, body: '' }),
  );
  lifetime.onStop(() => service.close());
  const { secret } = await client.post<{ secret: string }>('/api/operator/webhooks', {
    url: service.url,
    events: ['scan.completed', 'search.matched', 'lookalike.found'],
    query: 'verdict:malicious',
  });
  return receiver;
}
