import { operatorActionsSchema } from '@phishdown/contract';
import {
  Badge,
  formatDateTime,
  Mono,
  Muted,
  Row,
  Stack,
  Untrusted,
  UntrustedLines,
} from '@phishdown/sdk';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { PagedList } from './PagedList';

export function ActionList(): ReactElement {
  return (
    <PagedList
      icon={ScrollText}
      title="Record of Actions"
      path="/actions"
      schema={operatorActionsSchema}
      emptyText="Every decision is recorded here, under the name of the key that made it."
    >
      {({ id, at, actor, action, subject, note, client }) => (
        <Stack as="li" key={id} $gap={1}>
          <Row $justify="space-between">
            <Row>
              <Badge>{action}</Badge>
              <Mono>{subject}</Mono>
            </Row>
            <Muted>
              {formatDateTime(at)} by{' '}
              <strong>
                <Untrusted>{actor}</Untrusted>
              </strong>{' '}
              from <Mono>{client}</Mono>
            </Muted>
          </Row>
          {note && (
            <Muted>
              <UntrustedLines>{note}</UntrustedLines>
            </Muted>
          )}
        </Stack>
      )}
    </PagedList>
  );
}
