import {
  Button,
  Dialog,
  DividedList,
  ListClaim,
  LoadingOrFailure,
  Muted,
  Row,
  useHost,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { useListLookup } from '../../api/lists';
import { DomainName } from './DomainName';
import type { DomainDialogProps } from './OpenDialog';

function Claims({ domain }: { domain: string }): ReactElement {
  const { data, error, refetch } = useListLookup(domain);
  if (!data) {
    return (
      <LoadingOrFailure title="The reasons could not be loaded" error={error} onRetry={refetch} />
    );
  }
  if (!data.listed) return <Muted>It is no longer listed: it left the feed a moment ago.</Muted>;
  return (
    <DividedList>
      {data.matches.map((match) => (
        <li key={`${match.source} ${match.entry}`}>
          <ListClaim match={match} />
        </li>
      ))}
    </DividedList>
  );
}

export function WhyDialog({ item, onClose }: DomainDialogProps): ReactElement {
  const { requestAppeal } = useHost();
  return (
    <Dialog
      title="Why Is It Listed?"
      description="Each source that lists this domain, and what it says."
      onClose={onClose}
    >
      <DomainName item={item} />
      <Claims domain={item.domain} />
      <Row $justify="flex-end">
        <Button aria-haspopup="dialog" onClick={() => requestAppeal({ url: item.domain })}>
          Is this your site? Appeal
        </Button>
      </Row>
    </Dialog>
  );
}
