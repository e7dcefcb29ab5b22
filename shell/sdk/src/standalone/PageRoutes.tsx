import { Unplug } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  generatePath,
  Navigate,
  Route,
  Routes,
  useLocation,
  useParams,
  useSearchParams,
} from 'react-router-dom';
import { StateView } from '../kit/StateView';
import { ACCESS_KEY_PARAM, REDIRECTS, ROUTES } from '../links';
import { Home } from './Home';
import type { Page } from './pages';

function Shown({ page }: { page: Page }): ReactElement {
  const [query] = useSearchParams();
  return page.render({ ...useParams(), accessKey: query.get(ACCESS_KEY_PARAM) ?? undefined });
}

function Redirect({ to }: { to: string }): ReactElement {
  const { search, hash } = useLocation();
  return <Navigate replace to={{ pathname: generatePath(to, useParams()), search, hash }} />;
}

export function PageRoutes({ pages }: { pages: Page[] }): ReactElement {
  const elsewhere = (
    <StateView level={1} icon={Unplug} title="Not in this remote">
      Run `npm run dev` at the root to see every remote’s pages.
    </StateView>
  );
  return (
    <Routes>
      <Route path={ROUTES.home} element={<Home />} />
      {pages.map((page) => (
        <Route key={page.id} path={page.path} element={<Shown page={page} />} />
      ))}
      {Object.entries(REDIRECTS).map(([from, to]) => (
        <Route key={from} path={from} element={<Redirect to={to} />} />
      ))}
      <Route path="*" element={elsewhere} />
    </Routes>
  );
}
