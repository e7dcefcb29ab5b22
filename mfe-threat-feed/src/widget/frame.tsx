// The script of `/embed`, the page inside the loader's iframe.
import { createRoot } from 'react-dom/client';
import { HEIGHT_MESSAGE, OPTION_NAMES, type HeightMessage } from './protocol';
import { Widget } from './Widget';

const root = document.getElementById('root')!;
const query = new URLSearchParams(location.search);
const options = Object.fromEntries(OPTION_NAMES.map((name) => [name, query.get(name)]));

function reportHeight(): void {
  const height = Math.ceil(root.getBoundingClientRect().height);
  // Any site may frame us, and a height is no secret.
  parent.postMessage({ type: HEIGHT_MESSAGE, height } satisfies HeightMessage, '*');
}

new ResizeObserver(reportHeight).observe(root);
// Browsers pause resize observers in a foreign frame that is off screen.
new MutationObserver(reportHeight).observe(root, { childList: true, subtree: true });

createRoot(root).render(<Widget server={location.origin} {...options} />);
