import type { HostHistory } from '@phishdown/contract';
import {
  Button,
  CaseBadge,
  DividedList,
  Eyebrow,
  formatDate,
  formatDateTime,
  hasStatus,
  HostName,
  links,
  ListClaim,
  LoadingOrFailure,
  Muted,
  Notice,
  PageLayout,
  PageTitle,
  Panel,
  Row,
  Stack,
  StaleWarning,
  StateView,
  usePageTitle,
  WithSidebar,
} from '@phishdown/sdk';
import { Flag, History, ListX, Scale, ScanSearch, Search, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useHostHistory } from '../api/search';
import { formatCapped } from '../capped-count';
import { ListPanel } from '../report/sections/ListPanel';
import { ScanRow } from './ScanRow';

function Scans({ history: { scans, query } }: { history: HostHistory }): ReactElement {
  const count = formatCapped(scans.total, scans.isTotalCapped, 'scan');
  return (
    <Panel icon={History} title="Scans" aside={scans.total > 0 && count} isLong>
      {scans.total === 0 ? (
        <StateView level={3} icon={ScanSearch} title="No scans of this host">
          Nobody has made a public scan of it, which does not make it safe.
        </StateView>
      ) : (
        <DividedList>
          {scans.items.map((scan) => (
            <li key={scan.id}>
              <ScanRow scan={scan} />
            </li>
          ))}
        </DividedList>
      )}
      {scans.nextCursor && (
        <Button as={Link} to={links.search(query)} $size="sm">
          See all {count}
        </Button>
      )}
    </Panel>
  );
}

function Case({ id, status, openedAt, updatedAt }: HostHistory['cases'][number]): ReactElement {
  const opened = `Opened ${formatDate(openedAt)}`;
  return (
    <>
      <Row $justify="space-between">
        {id === null ? opened : <Link to={links.case(id)}>{opened}</Link>}
        <CaseBadge status={status} />
      </Row>
      <Muted>Last changed {formatDateTime(updatedAt)}</Muted>
    </>
  );
}

function Details({ history }: { history: HostHistory }): ReactElement {
  const { host, query, firstScannedAt, clearedAt, listings, cases } = history;
  return (
    <>
      <Row $gap={3} $justify="space-between">
        <Stack $gap={1.5}>
          <Eyebrow>Host history</Eyebrow>
          <PageTitle>
            <HostName host={host} />
          </PageTitle>
          {firstScannedAt && <Muted>First scanned {formatDateTime(firstScannedAt)}</Muted>}
        </Stack>
        <Button as={Link} to={links.search(query)} $size="sm">
          <Search size={15} /> Open in Search
        </Button>
      </Row>
      {clearedAt && (
        <Notice icon={Scale} title={`An appeal cleared this host on ${formatDate(clearedAt)}`} />
      )}
      <WithSidebar style={{ alignItems: 'start' }}>
        <Scans history={history} />
        <Stack $gap={5}>
          <ListPanel
            icon={ListX}
            title="Listings"
            items={listings}
            noun="listings"
            empty="No list names it."
          >
            {(match) => <ListClaim match={match} />}
          </ListPanel>
          <ListPanel
            icon={Flag}
            title="Takedown Cases"
            items={cases}
            noun="cases"
            empty="No case has been opened."
          >
            {(item) => <Case {...item} />}
          </ListPanel>
        </Stack>
      </WithSidebar>
    </>
  );
}

export function HostPage({ hostName }: { hostName: string }): ReactElement {
  const { data: history, error, refetch } = useHostHistory(hostName);
  usePageTitle(history ? `History of ${history.host.name}` : 'Host History');
  if (hasStatus(error, 400) || hasStatus(error, 404)) {
    const search = (
      <Button as={Link} to={links.search()}>
        Search Scans
      </Button>
    );
    return (
      <StateView level={1} icon={SearchX} title="Host Not Found" actions={search}>
        This page needs a host name, such as login.example.com, or an IP address.
      </StateView>
    );
  }
  return (
    <PageLayout>
      {history ? (
        <>
          <StaleWarning error={error} onRetry={refetch} />
          <Details history={history} />
        </>
      ) : (
        <LoadingOrFailure
          level={2}
          title="Could not load the host’s history"
          error={error}
          onRetry={refetch}
        />
      )}
    </PageLayout>
  );
}
