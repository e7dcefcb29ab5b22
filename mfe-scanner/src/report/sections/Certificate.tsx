import type { SslInfo } from '@phishdown/contract';
import {
  Badge,
  Fact,
  Facts,
  formatCount,
  formatDateTime,
  Mono,
  Muted,
  Notice,
  Panel,
  Untrusted,
} from '@phishdown/sdk';
import { LockKeyhole, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

const COMFORTABLE_DAYS = 30;

function Details({ certificate }: { certificate: SslInfo }): ReactElement {
  const { issuer, subject, validFrom, validTo, daysRemaining: days } = certificate;
  return (
    <Facts>
      <Fact label="Issuer">
        <Untrusted>{issuer}</Untrusted>
      </Fact>
      <Fact label="Issued To">
        <Mono>{subject}</Mono>
      </Fact>
      <Fact label="Valid From">{formatDateTime(validFrom)}</Fact>
      <Fact label="Valid To">{formatDateTime(validTo)}</Fact>
      <Fact label="Days Remaining">
        <Badge $tone={days > COMFORTABLE_DAYS ? 'green' : 'orange'}>
          {days < 0 ? `Expired ${formatCount(-days, 'day')} ago` : formatCount(days, 'day')}
        </Badge>
      </Fact>
    </Facts>
  );
}

export function Certificate({ certificate }: { certificate: SslInfo | null }): ReactElement {
  return (
    <Panel icon={LockKeyhole} title="SSL Certificate">
      {certificate?.problem && (
        <Notice tone="orange" icon={TriangleAlert} title="Browsers do not trust this certificate">
          <Untrusted>{certificate.problem}</Untrusted>
        </Notice>
      )}
      {certificate ? (
        <Details certificate={certificate} />
      ) : (
        <Muted>No certificate was seen.</Muted>
      )}
    </Panel>
  );
}
