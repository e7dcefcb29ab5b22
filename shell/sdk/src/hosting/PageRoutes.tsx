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
import { PAGES, REDIRECTS, type PageRoute } from './pages';
import type { SlotComponent } from './slot';

function ShownPage({ page, Slot }: { page: PageRoute; Slot: SlotComponent }): ReactElement {
  const { pathname } = useLocation();
  const [query] = useSearchParams();
  const address = { ...useParams(), accessKey: query.get(ACCESS_KEY_PARAM) ?? undefined };
  // The key keeps one scan's state from passing to the next.
  return (
    <Fragment key={pathname}>
      {!page.isIndexed && <meta name="robots" content="noindex" />}
      {page.render(address, Slot)}
    </Fragment>
  );
}

function Redirect({ to }: { to: string }): ReactElement {
  const { search, hash } = useLocation();
  return <Navigate replace to={{ pathname: generatePath(to, useParams()), search, hash }} />;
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
      {PAGES.map((page) => (
        <Route key={page.path} path={page.path} element={<ShownPage page={page} Slot={Slot} />} />
      ))}
      {Object.entries(REDIRECTS).map(([from, to]) => (
        <Route key={from} path={from} element={<Redirect to={to} />} />
      ))}
      <Route path="*" element={notFound} />
    </Routes>
  );
}
