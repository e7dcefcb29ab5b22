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

function useAccessKey(): string | undefined {
  const [query] = useSearchParams();
  return query.get(ACCESS_KEY_PARAM) ?? undefined;
}

function ScanRoute({
  page,
}: {
  page: 'scanner/LoadingPage' | 'scanner/ResultsPage';
}): ReactElement {
  const { id } = useParams();
  const accessKey = useAccessKey();
  return <Remote key={id} id={page} props={{ scanId: id, accessKey }} />;
}

function TrackingRoute(): ReactElement {
  const accessKey = useAccessKey();
  return <Remote id="reports/TrackingPage" props={{ reportId: useParams().id, accessKey }} />;
}

function AppealRoute(): ReactElement {
  return <Remote id="threatFeed/AppealPage" props={{ appealId: useParams().id }} />;
}

function EmailUpdatesRoute(): ReactElement {
  const { token = '' } = useParams();
  return <Remote id="reports/EmailUpdatesPage" props={{ token }} />;
}

function ReviewRoute(): ReactElement {
  const lists = <Remote id="threatFeed/SourcesPanel" props={{}} placement="section" />;
  return <Remote id="reports/ReviewPage" props={{ lists }} />;
}

function Unindexed({ children }: { children: ReactElement }): ReactElement {
  return (
    <>
      <meta name="robots" content="noindex" />
      {children}
    </>
  );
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
      <Route path={ROUTES.appeals} element={<AppealRoute />} />
      <Route
        path={ROUTES.emailUpdates}
        element={
          <Unindexed>
            <EmailUpdatesRoute />
          </Unindexed>
        }
      />
      <Route
        path={ROUTES.review}
        element={
          <Unindexed>
            <ReviewRoute />
          </Unindexed>
        }
      />
      {Object.entries(REDIRECTS).map(([from, to]) => (
        <Route key={from} path={from} element={<Redirect to={to} />} />
      ))}
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
