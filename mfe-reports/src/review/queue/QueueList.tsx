import type { BulkAction, QueueItem } from '@phishdown/contract';
import { useRef, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { DecisionProps } from '../Decision';
import { appealDecision, heldDecision, openCaseDecision, suspectDecision } from '../decisions';
import { itemKey, linkTo, usePlace } from '../place';
import { bulkDecision, type Refusal } from './bulk';
import { useKeys } from './keys';
import { QueueRow } from './QueueRow';
import { SelectionBar } from './SelectionBar';
import { useCursor } from './use-cursor';

interface QueueListProps {
  items: QueueItem[];
  now: number;
  areKeysOn: boolean;
  onAsk: (decision: DecisionProps) => void;
  onRefusals: (refusals: Refusal[]) => void;
}

const idsOf = (cases: QueueItem[]): number[] => cases.map(({ id }) => Number(id));

export function QueueList(props: QueueListProps): ReactElement {
  const { items, now, areKeysOn, onAsk, onRefusals } = props;
  const place = usePlace();
  const navigate = useNavigate();
  const list = useRef<HTMLUListElement>(null);
  const cursor = useCursor(list);
  // The address follows a moment later, which is too late for the next key.
  const [selected, setSelected] = useState(place.selected);
  const cases = items.filter(({ kind }) => kind === 'case');
  const chosen = cases.filter(({ id }) => selected.includes(Number(id)));

  function select(ids: number[]): void {
    setSelected(ids);
    void navigate(linkTo({ ...place, selected: ids }), { replace: true });
  }

  function toggle(item: QueueItem): void {
    select(idsOf(cases.filter((one) => chosen.includes(one) !== (one === item))));
  }

  function askAbout(targets: QueueItem[], action: BulkAction): void {
    onAsk(
      bulkDecision(action, targets, (refusals) => {
        onRefusals(refusals);
        select(idsOf(chosen).filter((id) => refusals.some((refusal) => refusal.id === id)));
      }),
    );
  }

  function askAboutSuspect(action: 'approve' | 'reject', { id, target, scan }: QueueItem): void {
    const showCase = (caseId: number): void => void navigate(linkTo({ ...place, case: caseId }));
    if (action === 'reject') onAsk(suspectDecision('dismiss', id, target));
    else if (scan) onAsk(openCaseDecision(scan.id, target, showCase));
  }

  /** The keys act on the selection or, if there is none, on the row that has the focus. */
  function decide(action: 'approve' | 'reject', item?: QueueItem): void {
    if (chosen.length > 0) askAbout(chosen, action);
    else if (item?.kind === 'case') askAbout([item], action);
    else if (item?.kind === 'appeal') onAsk(appealDecision(action, item.id, item.target));
    else if (item?.kind === 'suspect') askAboutSuspect(action, item);
    else if (item?.kind === 'held')
      onAsk(heldDecision(action === 'approve' ? 'relist' : 'dismiss', item.id, item.target));
  }

  useKeys(areKeysOn, (command) => {
    const item = items[cursor.index()];
    if (command === 'next' || command === 'previous') cursor.move(command === 'next' ? 1 : -1);
    else if (command !== 'select') decide(command, item);
    else if (item?.kind === 'case') toggle(item);
  });

  return (
    <>
      {cases.length > 0 && (
        <SelectionBar
          selected={chosen.length}
          total={cases.length}
          onSelectAll={(isSelected) => select(isSelected ? idsOf(cases) : [])}
          onAction={(action) => askAbout(chosen, action)}
        />
      )}
      <ul ref={list} aria-label="Waiting, oldest first" onFocus={cursor.remember}>
        {items.map((item) => (
          <QueueRow
            key={itemKey(item.kind, item.id)}
            item={item}
            now={now}
            place={{ ...place, selected }}
            isSelected={chosen.includes(item)}
            onToggle={() => toggle(item)}
            onOpenCase={() => askAboutSuspect('approve', item)}
            onDismiss={() => askAboutSuspect('reject', item)}
          />
        ))}
      </ul>
    </>
  );
}
