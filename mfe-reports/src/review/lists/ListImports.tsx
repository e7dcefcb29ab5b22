import { listImportsSchema, type LastImport } from '@phishdown/contract';
import {
  DividedList,
  Eyebrow,
  formatDateTime,
  ListSource,
  LoadingOrFailure,
  Mono,
  Muted,
  Panel,
  Stack,
  Untrusted,
} from '@phishdown/sdk';
import { Library } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOperatorQuery } from '../../api/operator';
import { Reading } from './Reading';

function LastCopy({ copy, error }: { copy: LastImport; error: string | null }): ReactElement {
  const { at, refusal, command, reading } = copy;
  return (
    <Stack $gap={2} style={{ marginTop: '0.5rem' }}>
      <Eyebrow>
        Last copy, {refusal ? 'refused' : 'imported'} {formatDateTime(at)}
      </Eyebrow>
      {/* The list's own warning gives the same reason, unless a download has failed since. */}
      {refusal && refusal !== error && (
        <Muted>
          <Untrusted>{refusal}</Untrusted>
        </Muted>
      )}
      {command && (
        <Muted>
          To import it anyway, run <Mono>{command}</Mono>
        </Muted>
      )}
      {reading && <Reading reading={reading} />}
    </Stack>
  );
}

export function ListImports(): ReactElement {
  const { data, dataUpdatedAt, error, refetch } = useOperatorQuery('/lists', listImportsSchema);
  return (
    <Panel icon={Library} title="Lists">
      {!data && (
        <LoadingOrFailure title="The lists could not be loaded" error={error} onRetry={refetch} />
      )}
      {data?.lists.length === 0 && (
        <Muted>
          No outside list is set up. Name one in <Mono>LIST_SOURCES</Mono>.
        </Muted>
      )}
      {!!data?.lists.length && (
        <DividedList>
          {data.lists.map((list) => (
            <ListSource key={list.name} list={list} now={dataUpdatedAt}>
              {list.lastImport && <LastCopy copy={list.lastImport} error={list.error} />}
            </ListSource>
          ))}
        </DividedList>
      )}
    </Panel>
  );
}
