import { hasAspectOf, likenessOf, likenessTo } from './compare';
import { openPicture, rasterOf } from './decode';
import { isSameLook, lookOf } from './look';
import { markInFile } from './marks';
import { gridFor, measure, type Grid, type Measures } from './print';
import { regionsOf, shapesIn } from './regions';
import type { Box } from '../types';
import type { Appearance, MarkPrint, PagePictures, Raster, Sighting } from './types';

const SMALLEST_LOGO = { side: 14, area: 600 };
/** The largest regions are tried, so that a page full of text costs no more than this many. */
const MOST_REGIONS = 400;
const LEADING_SHARE = 0.5;

type LogoFinder = (logo: MarkPrint) => Sighting['logo'][];

export async function readScreenshot(image: Uint8Array): Promise<Raster> {
  return rasterOf(await openPicture(image, 0));
}

/** The brands of which a page shows something. A logo is sought in the screenshot, so how it got there does not matter. */
export async function sightBrands(
  pictures: PagePictures,
  brands: Appearance[],
): Promise<Sighting[]> {
  const screenshot = pictures.screenshot && (await readScreenshot(pictures.screenshot));
  const look = screenshot && (await lookOf(screenshot));
  const icon = pictures.favicon && (await markInFile('favicon', pictures.favicon));
  const findLogo = screenshot ? logoFinderFor(screenshot) : () => [];
  return brands
    .map(({ ownId, marks, looks }) => {
      const logos = marks
        .filter(({ kind }) => kind === 'logo')
        .flatMap(({ print }) => findLogo(print));
      return {
        ownId,
        logo: logos.find((logo) => logo?.isLeading) ?? logos[0] ?? null,
        favicon: icon && faviconAmong(marks, icon.print),
        hasLook: look !== null && looks.some((known) => isSameLook(known, look)),
      };
    })
    .filter(({ logo, favicon, hasLook }) => logo !== null || favicon !== null || hasLook);
}

function faviconAmong(marks: Appearance['marks'], icon: MarkPrint): Sighting['favicon'] {
  const favicons = marks.filter(({ kind }) => kind === 'favicon').map(({ print }) => print);
  const emblems = marks.flatMap((mark) => mark.emblems);
  const same = favicons.find((favicon) => likenessOf(favicon, icon) > 0);
  if (!same) return null;
  const isEmblem = emblems.some((emblem) => likenessOf(emblem, same) > 0);
  return { likeness: likenessOf(same, icon), isEmblem };
}

function logoFinderFor(screenshot: Raster): LogoFinder {
  const regions = regionsOf(shapesIn(screenshot))
    .filter(
      ({ width, height }) =>
        Math.min(width, height) >= SMALLEST_LOGO.side && width * height >= SMALLEST_LOGO.area,
    )
    .sort((a, b) => b.height - a.height)
    .slice(0, MOST_REGIONS)
    .map((box) => ({ box, measured: new Map<Grid, Measures>() }));
  const isLeading = ({ top }: Box): boolean => top < LEADING_SHARE * screenshot.height;
  return (logo) => {
    const grid = gridFor(logo.aspect);
    return regions
      .filter(({ box }) => hasAspectOf(logo, box.width / box.height))
      .map(({ box, measured }) => {
        const measures = measured.get(grid) ?? measure(screenshot, box, grid);
        measured.set(grid, measures);
        return { likeness: likenessTo(logo, measures), isLeading: isLeading(box) };
      })
      .filter(({ likeness }) => likeness > 0);
  };
}
