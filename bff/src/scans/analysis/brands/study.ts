import type { BrandCatalogue } from '../../../brands/catalogue';
import { readCapturedPage } from '../../../capture/page/read-page';
import type { PageContent } from '../../../capture/page/types';
import { lookOf } from '../../../pictures/likeness/look';
import { logoInScreenshot, markInFile } from '../../../pictures/likeness/marks';
import { readScreenshot } from '../../../pictures/likeness/sight';
import type { Mark, PicturePrint } from '../../../pictures/likeness/types';
import type { Box } from '../../../pictures/types';
import { namesOn } from '../../../verdict/brand/page-names';
import { faviconOf, type PicturedPage } from './pictured-page';

const NAMING_PLACE = /^(?:title|site name|copyright)/;
const MOST_FIELDS = 8;

export interface SeenName {
  text: string;
  /** How many of the title, the site name and the copyright notice hold it. */
  places: number;
}

/** What one of a brand's real pages teaches. */
export interface PageStudy {
  title: string;
  names: SeenName[];
  loginFields: string[];
  marks: Mark[];
  look: PicturePrint | null;
}

/** `logoBox` is in shares of the viewport. A name that `builtIn` knows is the name of software that the brand uses. */
export async function studyPage(
  page: PicturedPage,
  logoBox: Box | null,
  builtIn: BrandCatalogue,
): Promise<PageStudy> {
  const { content } = readCapturedPage(page);
  const screenshot = page.screenshot && (await readScreenshot(page.screenshot));
  const favicon = faviconOf(page);
  const marks = await Promise.all([
    screenshot &&
      logoBox &&
      logoInScreenshot(screenshot, {
        left: logoBox.left * screenshot.width,
        top: logoBox.top * screenshot.height,
        width: logoBox.width * screenshot.width,
        height: logoBox.height * screenshot.height,
      }),
    favicon && markInFile('favicon', favicon),
  ]);
  return {
    title: content.title,
    names: namesOn(content)
      .filter(({ words }) =>
        builtIn.names.mentionsIn(words).every(({ isOrdinary }) => isOrdinary && words.length > 1),
      )
      .map(({ text, places }) => ({
        text,
        places: places.filter((place) => NAMING_PLACE.test(place)).length,
      }))
      .filter(({ places }) => places > 0),
    loginFields: loginFieldsOf(content),
    marks: marks.filter((mark) => mark !== null),
    look: screenshot && (await lookOf(screenshot)),
  };
}

function loginFieldsOf(page: PageContent): string[] {
  const forms = [page, ...page.frames].flatMap((shown) => shown.forms);
  const login =
    forms.find(({ fields }) => fields.some(({ kind }) => kind === 'password')) ??
    forms.find(({ fields }) => fields.some(({ kind }) => kind !== 'other'));
  return (login?.fields ?? [])
    .slice(0, MOST_FIELDS)
    .map(({ prompt, name, kind }) => prompt || name || kind);
}
