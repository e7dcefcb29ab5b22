import type { PictureSheet } from '../../pictures/types';
import { LIMITS } from '../limits';
import type { Session } from './devtools';
import type { DocumentReader } from './document';
import { isLarge, type Frames } from './frames';
import type { PictureArea } from './picture-area';

const SHEET = { tallest: 2400, mostPixels: 3_000_000, margin: 12 };

/** The first screenful only, so its size does not depend on the page's. */
export async function screenshot(session: Session): Promise<Uint8Array | null> {
  const { data } = await session.send('Page.captureScreenshot', {
    format: 'jpeg',
    quality: 72,
    optimizeForSpeed: true,
  });
  const image = Buffer.from(data, 'base64');
  return image.length <= LIMITS.screenshotBytes ? image : null;
}

/** An image of the part of the page whose pictures should be read, if any should. */
export async function pictureSheet(
  session: Session,
  document: DocumentReader,
  frames: Frames,
  deviceScale: number,
): Promise<PictureSheet | null> {
  const area = await areaOf(document, frames);
  if (!area) return null;
  const { cssLayoutViewport: viewport } = await session.send('Page.getLayoutMetrics');
  const x = Math.max(0, area.left + viewport.pageX - SHEET.margin);
  const y = Math.max(0, area.top + viewport.pageY - SHEET.margin);
  const width = area.right - area.left + 2 * SHEET.margin;
  const height = Math.min(SHEET.tallest, area.bottom - area.top + 2 * SHEET.margin);
  if (width < 3 * SHEET.margin) return null;
  // Small print reads best at twice its size.
  const zoom = Math.min(2, Math.sqrt(SHEET.mostPixels / (width * height)));
  const { data } = await session.send('Page.captureScreenshot', {
    format: 'jpeg',
    quality: 85,
    optimizeForSpeed: true,
    clip: { x, y, width, height, scale: zoom / deviceScale },
    captureBeyondViewport: area.top < 0 || area.bottom > viewport.clientHeight,
  });
  const formTop = area.formTop === null ? null : (area.formTop + viewport.pageY - y) * zoom;
  return { image: Buffer.from(data, 'base64'), formTop };
}

/** The page's own pictures, or else those of a frame that asks for something. */
async function areaOf(document: DocumentReader, frames: Frames): Promise<PictureArea | null> {
  const own = await document.pictureArea();
  if (own) return own;
  const [frame] = (await frames.shown()).filter(isLarge);
  const inner = frame && (await frames.read(frame, (inside) => inside.pictureArea()));
  if (!frame || !inner || inner.formTop === null) return null;
  const { x, y, width, height } = frame;
  return { left: x, right: x + width, top: y, bottom: y + height, formTop: y + inner.formTop };
}
