import { readCapturedPage } from '../../capture/page/read-page';
import type { PageContent } from '../../capture/page/types';
import type { PageSource } from '../../capture/types';
import { echoMasker } from '../../urls/echo-mask';
import { hostnameOf } from '../../urls/host';
import type { PrivateValue } from '../../urls/secrets';
import { channelsNamedIn, type NamedChannel } from '../../verdict/named-channels';
import { NO_DROP } from '../../verdict/parts/drops';
import { collectorsOn } from '../../verdict/parts/read-script';
import { framedValues } from './echoes';

export type Named = NamedChannel | { kind: 'form'; value: string };

/** The channels that a page names, and where its forms and their scripts send data. What it repeats about its visitor is left out. */
export function readNamed(page: PageSource, scripts: string[], values: PrivateValue[]): Named[] {
  const { content } = readCapturedPage(page);
  const mask = echoMasker([...values, ...framedValues(content)]);
  const masked = (document: PageContent): PageContent => ({
    ...document,
    text: mask(document.text),
    links: document.links.map(mask),
    frames: document.frames.map(masked),
  });
  const posted = [content, ...content.frames]
    .flatMap(({ forms }) => forms)
    .map(({ action }) => mailboxIn(mask(action ?? '')) ?? hostnameOf(action ?? ''));
  const sent = collectorsOn({ ...content, externalScripts: scripts })
    .flatMap(({ targets }) => targets)
    .filter((target) => URL.canParse(target, content.url))
    .map((target) => hostnameOf(new URL(target, content.url).href))
    .filter((host) => !NO_DROP.test(host));
  return [
    ...channelsNamedIn({ ...masked(content), externalScripts: scripts }),
    ...[...posted, ...sent].filter(Boolean).map((value) => ({ kind: 'form' as const, value })),
  ];
}

function mailboxIn(action: string): string | undefined {
  return /^mailto:([\w.+-]{1,64}@[a-z\d.-]{1,200})/i.exec(action)?.[1]?.toLowerCase();
}
