// Built as `embed.js`, which runs in other people's pages. It adds one iframe and one listener.
import { CORNER_RADIUS, HEIGHT_MESSAGE, OPTION_NAMES, type HeightMessage } from './protocol';

/** Keeps the frame's address within what servers accept. */
const MAX_OPTION_LENGTH = 300;

const FRAME_STYLE = {
  all: 'initial',
  display: 'block',
  width: '100%',
  // That of the default widget, which then loads without moving the page.
  height: '288px',
  'border-radius': CORNER_RADIUS,
};

/** A CSP does not restrict the CSSOM, and no style sheet outranks an important inline value. */
function forceStyle(frame: HTMLElement, name: string, value: string): void {
  frame.style.setProperty(name, value, 'important');
}

function frameAddress(script: HTMLScriptElement): URL {
  const address = new URL('embed', script.src);
  for (const name of OPTION_NAMES) {
    const value = script.dataset[name]?.trim();
    if (value) address.searchParams.set(name, value.slice(0, MAX_OPTION_LENGTH));
  }
  return address;
}

function createFrame(address: URL): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  frame.title = 'Latest malicious domains';
  frame.referrerPolicy = 'no-referrer';
  frame.setAttribute(
    'sandbox',
    'allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox',
  );
  frame.src = address.href;
  for (const [name, value] of Object.entries(FRAME_STYLE)) forceStyle(frame, name, value);

  addEventListener('message', ({ origin, source, data }: MessageEvent<HeightMessage | null>) => {
    const isOurs = origin === address.origin && source === frame.contentWindow;
    if (isOurs && data?.type === HEIGHT_MESSAGE && data.height > 0) {
      forceStyle(frame, 'height', `${data.height}px`);
    }
  });
  return frame;
}

function insert(script: HTMLScriptElement): void {
  const frame = createFrame(frameAddress(script));
  const appendToBody = (): void => document.body.append(frame);
  if (script.isConnected && !script.closest('head')) script.after(frame);
  else if (document.readyState === 'loading') addEventListener('DOMContentLoaded', appendToBody);
  else appendToBody();
}

if (document.currentScript instanceof HTMLScriptElement) insert(document.currentScript);
else console.error('embed.js needs a plain script tag: not a module, and not in a shadow root.');
