import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import dnsPacket, { type Answer, type Question } from 'dns-packet';

const RESPONSE_CODES = { noError: 0, serverFailure: 2, noSuchName: 3 };

/** A name's records, null if there is no such name, or how the server fails. */
export type Zone = (question: Question) => Answer[] | null | 'fail' | 'silent';

export interface DnsServer {
  address: string;
  /** Every question asked, as `TYPE name`. */
  questions: string[];
  close(): Promise<void>;
}

export async function startDnsServer(zone: Zone): Promise<DnsServer> {
  const socket = createSocket('udp4');
  const questions: string[] = [];
  socket.on('message', (message, from) => {
    const query = dnsPacket.decode(message);
    const [question] = query.questions ?? [];
    if (!question) return;
    const name = question.name.toLowerCase();
    questions.push(`${question.type} ${name}`);
    const records = zone({ ...question, name });
    if (records === 'silent') return;
    const code = records === 'fail' ? 'serverFailure' : records ? 'noError' : 'noSuchName';
    const reply = dnsPacket.encode({
      type: 'response',
      id: query.id,
      flags: dnsPacket.RECURSION_DESIRED | dnsPacket.RECURSION_AVAILABLE | RESPONSE_CODES[code],
      questions: [question],
      answers: Array.isArray(records) ? records.filter(({ type }) => type === question.type) : [],
    });
    socket.send(reply, from.port, from.address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${socket.address().port}`,
    questions,
    close: () => new Promise((resolve) => socket.close(resolve)),
  };
}
