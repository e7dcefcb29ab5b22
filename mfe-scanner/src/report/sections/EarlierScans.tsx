import type { EarlierScan } from '@phishdown/contract';
import {
  Address,
  Button,
  formatDateTime,
  links,
  Muted,
  Panel,
  Row,
  VerdictBadge,
  type ScanRef,
} from '@phishdown/sdk';
import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useEarlierScans } from '../../api/earlier-scans';
import { ListPanel } from './ListPanel';

const PANEL = { icon: History, title: 'Earlier Scans' };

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

export function EarlierScans({ scanRef }: { scanRef: ScanRef }): ReactElement {
  const { data: scans, isError, refetch } = useEarlierScans(scanRef);
  if (scans) {
    return (
      <ListPanel {...PANEL} items={scans} noun="scans" empty="No earlier public scan of this host.">
        {(scan) => <Entry scan={scan} />}
      </ListPanel>
    );
  }
  // No alert: the verdict is being read out, and this is a side matter.
  return (
    <Panel {...PANEL}>
      <Row $justify="space-between">
        <Muted>{isError ? 'Earlier scans could not be loaded.' : 'Loading…'}</Muted>
        {isError && (
          <Button $size="sm" data-screen-only onClick={() => void refetch()}>
            Try Again
          </Button>
        )}
      </Row>
    </Panel>
  );
}
