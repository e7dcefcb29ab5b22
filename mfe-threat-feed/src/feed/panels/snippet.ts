import type { WidgetOptions } from '../../widget/options';
import { OPTION_NAMES } from '../../widget/protocol';

function attribute(name: string, value: string | number): string {
  const escaped = String(value).replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `${name}="${escaped}"`;
}

/** The tag that embeds a widget with these options. */
export function snippetFor(server: string, options: WidgetOptions): string {
  const attributes = OPTION_NAMES.filter((name) => options[name]).map((name) =>
    attribute(`data-${name}`, options[name]),
  );
  return `<script async ${attribute('src', `${server}/embed.js`)} ${attributes.join(' ')}></script>`;
}
