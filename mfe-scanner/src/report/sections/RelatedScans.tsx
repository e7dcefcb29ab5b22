import type { Scan } from '@phishdown/contract';
import { Button, Eyebrow, links, Muted, Panel, Row, type ScanRef } from '@phishdown/sdk';
import { Waypoints } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useFacts } from '../../api/search';
import { useHasNearedView } from '../near-view';
import { EarlierScans } from './EarlierScans';
import { FactLinks } from './FactLinks';

/** Counting is work for the server, and most readers stop at the verdict, so it waits to be seen. */
export function RelatedScans({ scan, scanRef }: { scan: Scan; scanRef: ScanRef }): ReactElement {
  const [ref, isWanted] = useHasNearedView();
  const { data, isError, refetch } = useFacts(scanRef, isWanted);
  const history = <Link to={links.host(scan.host.name)}>Host history</Link>;
  const absence = isError
    ? 'Related scans could not be loaded.'
    : 'This scan’s facts are not in the search yet.';
  return (
    <div ref={ref} data-screen-only>
      <Panel icon={Waypoints} title="Related Scans" aside={history}>
        {isWanted && <EarlierScans scanRef={scanRef} />}
        <Eyebrow>Shared facts</Eyebrow>
        {data?.items.length ? (
          <>
            <Muted>
              Each fact leads to the other scans that share it. Honest sites have much in common
              too, so a shared fact alone proves nothing.
            </Muted>
            <FactLinks facts={data.items} />
          </>
        ) : (
          // No alert: the verdict is being read out, and this is a side matter.
          <Row $justify="space-between">
            <Muted>{data || isError ? absence : 'Loading…'}</Muted>
            {(data ?? isError) && (
              <Button $size="sm" onClick={() => void refetch()}>
                Look Again
              </Button>
            )}
          </Row>
        )}
      </Panel>
    </div>
  );
}
