// A message in the format of Slack's incoming webhooks, which Mattermost reads too.
import { defang } from '../../urls/defang';
import type { Message } from './messages';

const LONGEST_VALUE = 200;
const STAND_INS: Record<string, string> = {
  '`': "'",
  '<': '‹',
  '>': '›',
  '@': '[at]',
  '&': '&amp;',
};

export function slackBodyOf({ headline, facts, data }: Message): object {
  const lines = Object.entries(facts).flatMap(([label, value]) => {
    const text = asText(value ?? '');
    return text ? `${label}: ${text}` : [];
  });
  const text = [headline, ...lines, data.link].join('\n');
  return { text, unfurl_links: false, unfurl_media: false };
}

/**
 * The two programs escape markup differently, but neither reads any inside a code span. Slack still finds links and
 * mentions there, so what would make one is replaced, as is what would end the span.
 */
function asText(value: string): string {
  const characters = [...defang(value).trim()];
  if (characters.length === 0) return '';
  const cut = characters.length > LONGEST_VALUE ? '…' : '';
  const inert = characters
    .slice(0, LONGEST_VALUE)
    .map((character) => STAND_INS[character] ?? character)
    .join('')
    .replace(/(?<!hxxps?):\/\//g, '[:]//');
  return `\`${inert}${cut}\``;
}
