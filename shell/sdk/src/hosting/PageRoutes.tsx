import { Fragment, type ReactElement } from 'react';
import {
  generatePath,
  Navigate,
  Route,
  Routes,
  useLocation,
  useParams,
  useSearchParams,
} from 'react-router-dom';
import { ACCESS_KEY_PARAM, links } from '../links';
import { PAGES, type PageRoute } from './pages';
import type { SlotComponent } from './slot';

interface ShownPageProps {
  page: PageRoute;
  Slot: SlotComponent;
  isAlias: boolean;
}

/** At its alias the page is shown already, so that the screen is not blank while the path changes. */
function ShownPage({ page, Slot, isAlias }: ShownPageProps): ReactElement {
  const location = useLocation();
  const params = useParams();
  const [query] = useSearchParams();
  const pathname = isAlias ? generatePath(page.path, params) : location.pathname;
  const address = { ...params, accessKey: query.get(ACCESS_KEY_PARAM) ?? undefined };
  // The key keeps one scan's state from passing to the next.
  return (
    <Fragment key={pathname}>
      {isAlias && <Navigate replace to={pathname + location.search + location.hash} />}
      {!page.isIndexed && <meta name="robots" content="noindex" />}
      {page.render(address, Slot)}
    </Fragment>
  );
}

interface PageRoutesProps {
  Slot: SlotComponent;
  home: ReactElement;
  about?: ReactElement;
  signIn: ReactElement;
  notFound: ReactElement;
}

export function PageRoutes({ Slot, home, about, signIn, notFound }: PageRoutesProps): ReactElement {
  return (
    <Routes>
      <Route path={links.home} element={home} />
      <Route path={links.about} element={about ?? notFound} />
      <Route path={links.signIn} element={signIn} />
      {PAGES.flatMap((page) =>
        [page.path, page.alias].map(
          (path) =>
            path && (
              <Route
                key={path}
                path={path}
                element={<ShownPage page={page} Slot={Slot} isAlias={path === page.alias} />}
              />
            ),
        ),
      )}
      <Route path="*" element={notFound} />
    </Routes>
  );
}
