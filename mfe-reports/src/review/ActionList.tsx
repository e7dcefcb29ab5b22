import { operatorActionsSchema } from '@phishdown/contract';
import { Badge, formatDateTime, Mono, Muted, Row, Stack, UntrustedLines } from '@phishdown/sdk';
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
      emptyText="Every decision made with the operator’s token is recorded here."
    >
      {({ id, at, action, subject, note, client }) => (
        <Stack as="li" key={id} $gap={1}>
          <Row $justify="space-between">
            <Row>
              <Badge>{action}</Badge>
              <Mono>{subject}</Mono>
            </Row>
            <Muted>
              {formatDateTime(at)} from <Mono>{client}</Mono>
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
