import {
  HOLD_STATUSES,
  UNKNOWN,
  type DomainInfo,
  type Network,
  type Registration,
} from '@phishdown/contract';
import {
  Badge,
  Fact,
  Facts,
  formatDateTime,
  Mono,
  Muted,
  Panel,
  Row,
  Stack,
  Untrusted,
} from '@phishdown/sdk';
import { Landmark } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

/** As text, not links: a registry's record may hold any address at all. */
function listed(emails: string[]): ReactNode {
  if (emails.length === 0) return 'None published';
  return (
    <Stack $gap={0}>
      {emails.map((email) => (
        <Mono key={email}>{email}</Mono>
      ))}
    </Stack>
  );
}

function DomainFacts({ registration }: { registration: Registration }): ReactElement {
  const { domain, createdAt, expiresAt, statuses, abuseEmails } = registration;
  const badges = statuses.map((status) => (
    <Badge key={status} $tone={HOLD_STATUSES.includes(status) ? 'orange' : 'neutral'}>
      <Untrusted>{status}</Untrusted>
    </Badge>
  ));
  return (
    <>
      <Fact label="Domain">
        <Mono>{domain}</Mono>
      </Fact>
      <Fact label="Created">{createdAt ? formatDateTime(createdAt) : UNKNOWN}</Fact>
      {expiresAt && <Fact label="Expires">{formatDateTime(expiresAt)}</Fact>}
      <Fact label="Domain Status">
        {badges.length > 0 ? <Row $gap={1.5}>{badges}</Row> : UNKNOWN}
      </Fact>
      <Fact label="Registrar’s Abuse Desk">{listed(abuseEmails)}</Fact>
    </>
  );
}

function NetworkFacts({ network }: { network: Network }): ReactElement {
  const { owner, asn, range, abuseEmails } = network;
  return (
    <>
      <Fact label="Network Owner">
        <Untrusted>{owner ?? UNKNOWN}</Untrusted> {asn !== null && <Mono>(AS{asn})</Mono>}
      </Fact>
      {range && (
        <Fact label="Address Range">
          <Mono>{range}</Mono>
        </Fact>
      )}
      <Fact label="Network’s Abuse Desk">{listed(abuseEmails)}</Fact>
    </>
  );
}

export function Ownership({ info }: { info: DomainInfo }): ReactElement {
  const { registration, network, platform } = info;
  return (
    <Panel icon={Landmark} title="Registration and Network">
      {platform && (
        <Muted>
          This site is one of many on <Mono>{platform}</Mono>, where anyone can publish. That
          platform’s age, registrar and good name say nothing about it.
        </Muted>
      )}
      {!registration && !platform && (
        <Muted>No record of the domain was obtained. The Sources panel says why.</Muted>
      )}
      {(registration ?? network) && (
        <Facts>
          {registration && <DomainFacts registration={registration} />}
          {network && <NetworkFacts network={network} />}
        </Facts>
      )}
    </Panel>
  );
}
