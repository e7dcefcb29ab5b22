import type { WebhookRow } from '@phishdown/db';
import type { TaskHandlers } from '../../platform/jobs';
import { isMatch } from '../../search/index/find';
import { compileQuery } from '../../search/query/compile';
import { addDelivery } from './deliveries';
import {
  campaignMessage,
  caseMessage,
  lookalikeMessage,
  scanMessage,
  type Message,
  type MessageSources,
} from './messages';
import type { News } from './subscriptions';

export function webhookTasks(sources: MessageSources): TaskHandlers<'prepare_webhook'> {
  const { db } = sources;
  return {
    async prepare_webhook({ webhookId, key, at, news }) {
      const hook = await db('webhooks').where({ id: webhookId }).first();
      if (!hook) return;
      for (const [place, message] of (await messagesFor(sources, hook, news)).entries())
        if (message) await addDelivery(db, hook, { key: `${key}:${place}`, at }, message);
    },
  };
}

/** Null stands for one whose subject is gone, or is not the team's to see. */
async function messagesFor(
  sources: MessageSources,
  { query }: WebhookRow,
  news: News,
): Promise<(Message | null)[]> {
  switch (news.type) {
    case 'lookalike.found': {
      const messages = [];
      for (const id of news.lookalikeIds) messages.push(await lookalikeMessage(sources, id));
      return messages;
    }
    case 'campaign.created':
      return [await campaignMessage(sources, news.campaignId)];
    case 'case.status_changed':
      return [await caseMessage(sources, news)];
    case 'search.matched':
      return query && (await isMatch(sources.db, compileQuery(query), news.scanId))
        ? [await scanMessage(sources, { ...news, query })]
        : [];
    default:
      return [await scanMessage(sources, news)];
  }
}
