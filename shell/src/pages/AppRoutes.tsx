import { ACCESS_KEY_PARAM, REDIRECTS, ROUTES } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import {
  generatePath,
  Navigate,
  Route,
  Routes,
  useLocation,
  useParams,
  useSearchParams,
} from 'react-router-dom';
import { Remote } from '../remotes/Remote';
import { HomePage } from './HomePage';
import { NotFoundPage } from './NotFoundPage';

function Redirect({ to }: { to: string }): ReactElement {
  const { search, hash } = useLocation();
  return <Navigate replace to={{ pathname: generatePath(to, useParams()), search, hash }} />;
}

function ScanRoute({
  page,
}: {
  page: 'scanner/LoadingPage' | 'scanner/ResultsPage';
}): ReactElement {
  const { id } = useParams();
  const [query] = useSearchParams();
  const accessKey = query.get(ACCESS_KEY_PARAM) ?? undefined;
  return <Remote key={id} id={page} props={{ scanId: id, accessKey }} />;
}

function TrackingRoute(): ReactElement {
  return <Remote id="reports/TrackingPage" props={{ reportId: useParams().id }} />;
}

export function AppRoutes(): ReactElement {
  const [lastScanned, setLastScanned] = useState<string>();
  return (
    <Routes>
      <Route
        path={ROUTES.home}
        element={<HomePage lastScanned={lastScanned} onScanStart={setLastScanned} />}
      />
      <Route path={ROUTES.scanLoading} element={<ScanRoute page="scanner/LoadingPage" />} />
      <Route path={ROUTES.scan} element={<ScanRoute page="scanner/ResultsPage" />} />
      <Route path={ROUTES.threatFeed} element={<Remote id="threatFeed/FeedPage" props={{}} />} />
      <Route path={ROUTES.reports} element={<TrackingRoute />} />
      {Object.entries(REDIRECTS).map(([from, to]) => (
        <Route key={from} path={from} element={<Redirect to={to} />} />
      ))}
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
