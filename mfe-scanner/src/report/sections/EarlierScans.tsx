import type { EarlierScan } from '@phishdown/contract';
import {
  Address,
  Button,
  Eyebrow,
  formatDateTime,
  links,
  Muted,
  Row,
  Stack,
  VerdictBadge,
  type ScanRef,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useEarlierScans } from '../../api/earlier-scans';
import { ItemList } from './ItemList';

const SHOWN_AT_FIRST = 3;

function Entry({ scan }: { scan: EarlierScan }): ReactElement {
  return (
    <>
      <Row $justify="space-between">
        <Link to={links.scan({ id: scan.id })}>
          Scan #{scan.id} · {formatDateTime(scan.createdAt)}
        </Link>
        <VerdictBadge verdict={scan.verdict} score={scan.maliciousScore} />
      </Row>
      <Address url={scan.url} />
    </>
  );
}

/** What the host was found to be before. It shows nothing for a host that has no past. */
export function EarlierScans({ scanRef }: { scanRef: ScanRef }): ReactElement | null {
  const { data: scans, isError, refetch } = useEarlierScans(scanRef);
  if (scans?.length) {
    return (
      <Stack $gap={3} role="group" aria-label="Earlier scans of this host">
        <Eyebrow>Earlier scans of this host</Eyebrow>
        <ItemList items={scans} noun="scans" limit={SHOWN_AT_FIRST}>
          {(scan) => <Entry scan={scan} />}
        </ItemList>
      </Stack>
    );
  }
  if (!isError) return null;
  // No alert: the verdict is being read out, and this is a side matter.
  return (
    <Row $justify="space-between">
      <Muted>Earlier scans of this host could not be loaded.</Muted>
      <Button $size="sm" onClick={() => void refetch()}>
        Try Again
      </Button>
    </Row>
  );
}
