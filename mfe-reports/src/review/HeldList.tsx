import { heldEntriesSchema } from '@phishdown/contract';
import { formatDateTime, links, Mono, Muted, Row, Untrusted } from '@phishdown/sdk';
import { CirclePause } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Decision } from './Decision';
import { PagedList } from './PagedList';

export function HeldList(): ReactElement {
  return (
    <PagedList
      icon={CirclePause}
      title="Held Back"
      path="/held"
      schema={heldEntriesSchema}
      emptyText="Entries that were kept out of the feed appear here: well-known sites, whole platforms, and names convicted after an appeal."
    >
      {({ id, target, source, reason, scanId, needsDecision, heldAt }) => (
        <Row as="li" key={id} $justify="space-between">
          <div style={{ minWidth: 0 }}>
            <Mono>{target}</Mono>
            <Muted>
              <Untrusted>{reason}</Untrusted>
            </Muted>
            <Muted>
              From <Untrusted>{source}</Untrusted> · {formatDateTime(heldAt)}
              {scanId !== null && (
                <>
                  {' '}
                  · <Link to={links.scan({ id: scanId })}>Scan #{scanId}</Link>
                </>
              )}
            </Muted>
          </div>
          {needsDecision && (
            <Row>
              <Decision
                label="List Again"
                variant="primary"
                subject={target}
                consequence="The approved appeal is undone, and the name returns to the feed."
                done="Listed Again"
                path={`/held/${id}/relist`}
                schema={heldEntriesSchema}
              />
              <Decision
                label="Dismiss"
                subject={target}
                consequence="The appeal stands, and the name stays off the feed."
                done="Dismissed"
                path={`/held/${id}/dismiss`}
                schema={heldEntriesSchema}
              />
            </Row>
          )}
        </Row>
      )}
    </PagedList>
  );
}
