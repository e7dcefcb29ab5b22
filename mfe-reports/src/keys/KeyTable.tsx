import type { ApiKey } from '@phishdown/contract';
import { StackedTable } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { KeyRow } from './KeyRow';

const COLUMNS = ['Name', 'Role', 'Scans today', 'Made by', 'Last used'];

interface KeyTableProps {
  keys: ApiKey[];
  now: number;
  onRevoke: (key: ApiKey) => void;
}

export function KeyTable({ keys, now, onRevoke }: KeyTableProps): ReactElement {
  return (
    <StackedTable label="Keys" columns={COLUMNS}>
      {keys.map((key) => (
        <KeyRow key={key.id} apiKey={key} now={now} onRevoke={() => onRevoke(key)} />
      ))}
    </StackedTable>
  );
}
