import { hasAspectOf, likenessOf, likenessTo } from './compare';
import { openPicture, rasterOf } from './decode';
import { isSameLook, lookOf } from './look';
import { markInFile } from './marks';
import { isAtHead, isInSentence } from './place';
import { gridFor, measure, type Grid, type Measures } from './print';
import { regionsOf, shapesIn } from './regions';
import type { Appearance, MarkPrint, PagePictures, Raster, Sighting } from './types';

const SMALLEST_LOGO = { side: 11, area: 400 };
/** The highest regions are tried, so that a page full of text costs no more than this many. */
const MOST_REGIONS = 400;
/** Lower down are the logos of partners and of ways to pay. */
const UPPER_SHARE = 0.5;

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
        logo: logos.find((logo) => logo?.isAtHead) ?? logos[0] ?? null,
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
  const shapes = shapesIn(screenshot);
  const regions = regionsOf(shapes)
    .filter(
      ({ width, height }) =>
        Math.min(width, height) >= SMALLEST_LOGO.side && width * height >= SMALLEST_LOGO.area,
    )
    .sort((a, b) => a.top - b.top)
    .filter((box) => !isInSentence(box, shapes))
    .slice(0, MOST_REGIONS)
    .map((box) => ({ box, isAtHead: isAtHead(box, shapes), measured: new Map<Grid, Measures>() }))
    .filter((region) => region.isAtHead || region.box.top < UPPER_SHARE * screenshot.height);
  return (logo) => {
    const grid = gridFor(logo.aspect);
    return regions
      .filter(({ box }) => hasAspectOf(logo, box.width / box.height))
      .map(({ box, measured, ...place }) => {
        const measures = measured.get(grid) ?? measure(screenshot, box, grid);
        measured.set(grid, measures);
        return { likeness: likenessTo(logo, measures), ...place };
      })
      .filter(({ likeness }) => likeness > 0);
  };
}
