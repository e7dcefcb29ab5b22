import * as z from 'zod';

const names = z
  .array(z.unknown())
  .transform((all) => all.filter((name) => typeof name === 'string'));

const messageSchema = z.discriminatedUnion('message_type', [
  z.object({ message_type: z.literal('dns_entries'), data: names }),
  z.object({
    message_type: z.literal('certificate_update'),
    data: z.object({
      leaf_cert: z.object({ all_domains: names }),
      seen: z.number().optional().catch(undefined),
    }),
  }),
]);

/** A certstream message's names, and when the server saw them if it says so. Null for any other message. */
export function readMessage(text: string): { names: string[]; seenAtMs?: number } | null {
  try {
    const { data } = messageSchema.parse(JSON.parse(text));
    if (Array.isArray(data)) return { names: data };
    return { names: data.leaf_cert.all_domains, seenAtMs: data.seen && data.seen * 1000 };
  } catch {
    return null;
  }
}
