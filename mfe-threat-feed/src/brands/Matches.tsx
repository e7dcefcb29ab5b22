import { OPERATOR_PAGE_SIZE, type OwnBrand } from '@phishdown/contract';
import {
  Address,
  Beside,
  DividedList,
  formatCount,
  formatDateTime,
  links,
  LoadingOrFailure,
  Muted,
  Pager,
  Panel,
  Spinner,
  Stack,
  StaleWarning,
  StateView,
  Thumbnail,
  Untrusted,
} from '@phishdown/sdk';
import { History } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useMatches } from '../api/brands';

export function Matches({ brand }: { brand: OwnBrand }): ReactElement {
  const [offset, setOffset] = useState(0);
  const { data, error, refetch } = useMatches(brand, offset);
  if (!data)
    return (
      <LoadingOrFailure
        level={2}
        title="Could not load the scans"
        error={error}
        onRetry={refetch}
      />
    );

  const aside = data.isComplete ? (
    formatCount(data.total, 'scan')
  ) : (
    <>
      <Spinner /> Still reading older scans
    </>
  );
  return (
    <Panel icon={History} title="Stored Scans That Imitate It" aside={aside}>
      <StaleWarning error={error} onRetry={refetch} />
      {data.total === 0 && (
        <StateView
          level={3}
          icon={History}
          title={data.isComplete ? 'No scan matches' : 'No scan matches so far'}
        >
          PhishDown looks through the public’s and the team’s scans, and never a visitor’s private
          one. Copies that the watch has found are under Look-alikes.
        </StateView>
      )}
      <DividedList>
        {data.items.map(({ scanId, url, scannedAt, verdict, reason, screenshotUrl }) => (
          <li key={scanId}>
            <Beside>
              <Thumbnail path={screenshotUrl} of={`scan ${scanId}`} />
              <Stack $gap={1}>
                <Address url={url} />
                <Muted>
                  <Untrusted>{reason}</Untrusted>
                </Muted>
                <Muted>
                  <Link to={links.scan({ id: scanId })}>
                    Scan #{scanId} · {formatDateTime(scannedAt)}
                  </Link>
                  {verdict && `, judged ${verdict} at the time`}
                </Muted>
              </Stack>
            </Beside>
          </li>
        ))}
      </DividedList>
      <Pager
        noun="scans"
        offset={offset}
        size={OPERATOR_PAGE_SIZE}
        total={data.total}
        onMove={setOffset}
      />
    </Panel>
  );
}
