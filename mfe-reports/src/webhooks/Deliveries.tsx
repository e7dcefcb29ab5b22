import { OPERATOR_PAGE_SIZE, type Webhook } from '@phishdown/contract';
import {
  Button,
  DividedList,
  formatNumber,
  LoadingOrFailure,
  Muted,
  Panel,
  Row,
  SelectField,
  StateView,
  Untrusted,
} from '@phishdown/sdk';
import { Send } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useDeliveries } from '../api/webhooks';
import { DeliveryItem } from './DeliveryItem';
import { nameOf } from './name';

const FILTERS = { all: 'All', pending: 'Pending', delivered: 'Delivered', failed: 'Failed' };

export function Deliveries({ hook }: { hook: Webhook }): ReactElement {
  const [{ status, offset }, setPlace] = useState({
    status: 'all' as keyof typeof FILTERS,
    offset: 0,
  });
  const { data, error, refetch } = useDeliveries(hook.id, status, offset);
  const step = (label: string, by: number): ReactElement => (
    <Button $size="sm" onClick={() => setPlace({ status, offset: offset + by })}>
      {label}
    </Button>
  );

  return (
    <Panel icon={Send} title="Deliveries" aside={<Untrusted>{nameOf(hook)}</Untrusted>} isLong>
      <Row>
        <SelectField
          label="Status"
          value={status}
          options={FILTERS}
          onChange={(chosen) => setPlace({ status: chosen, offset: 0 })}
        />
      </Row>
      {!data ? (
        <LoadingOrFailure
          title="The deliveries could not be loaded"
          error={error}
          onRetry={refetch}
        />
      ) : data.items.length === 0 ? (
        <StateView
          level={3}
          icon={Send}
          title={status === 'all' ? 'No deliveries yet' : `No ${status} deliveries`}
        >
          Each message appears here with what the receiver answered. Send a test to see one.
        </StateView>
      ) : (
        <DividedList>
          {data.items.map((delivery) => (
            <DeliveryItem key={delivery.id} delivery={delivery} />
          ))}
        </DividedList>
      )}
      {data && (offset > 0 || data.total > OPERATOR_PAGE_SIZE) && (
        <Row as="nav" aria-label="Pages" $justify="space-between">
          <Muted role="status">{formatNumber(data.total)} in all</Muted>
          <Row>
            {offset > 0 && step('Newer', -OPERATOR_PAGE_SIZE)}
            {offset + OPERATOR_PAGE_SIZE < data.total && step('Older', OPERATOR_PAGE_SIZE)}
          </Row>
        </Row>
      )}
    </Panel>
  );
}
