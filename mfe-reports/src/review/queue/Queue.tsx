import { queueSchema } from '@phishdown/contract';
import { ListTodo } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Confirmation, type DecisionProps } from '../Decision';
import { PagedPanel } from '../PagedList';
import type { Refusal } from './bulk';
import { KeyLegend } from './KeyLegend';
import { useKeysSwitch } from './keys';
import { QueueList } from './QueueList';
import { Refusals } from './Refusals';

/** The question and the refusals are kept here, since the list goes when its last item is decided. */
export function Queue(): ReactElement {
  const [asked, setAsked] = useState<DecisionProps | null>(null);
  const [refusals, setRefusals] = useState<Refusal[]>([]);
  const [areKeysOn, switchKeys] = useKeysSwitch();
  return (
    <>
      {refusals.length > 0 && <Refusals refusals={refusals} onDismiss={() => setRefusals([])} />}
      <PagedPanel
        icon={ListTodo}
        title="Queue"
        path="/queue"
        schema={queueSchema}
        aside={<KeyLegend isOn={areKeysOn} onSwitch={switchKeys} />}
        emptyTitle="Nothing needs you"
        emptyText="Cases, appeals, held entries and suspect pages appear here when they need a person, oldest first. So does mail that fails."
      >
        {(items, now) => (
          <QueueList
            items={items}
            now={now}
            areKeysOn={areKeysOn}
            onAsk={setAsked}
            onRefusals={setRefusals}
          />
        )}
      </PagedPanel>
      {asked && <Confirmation {...asked} onClose={() => setAsked(null)} />}
    </>
  );
}
