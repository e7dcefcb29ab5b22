import type { PageContent } from '../../capture/page/types';
import type { StoredView } from '../record/documents';

/** A page as it is judged: parsed, and without its markup or screenshot. */
export interface AnalysedPage {
  step: number;
  hop: number;
  content: PageContent;
  hasScreenshot: boolean;
}

export interface AnalysedView extends StoredView {
  pages: AnalysedPage[];
}

/** Sightings are stored with the view, and the rules read them on the page. */
export function withSightingsOnPages(views: AnalysedView[]): AnalysedView[] {
  return views.map((view) => ({
    ...view,
    pages: view.pages.map((page) => {
      const sightings = view.sightings?.filter(({ step }) => step === page.step);
      return sightings ? { ...page, content: { ...page.content, sightings } } : page;
    }),
  }));
}
