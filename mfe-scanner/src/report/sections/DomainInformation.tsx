import { RISKY_DOMAIN_AGE_DAYS, UNKNOWN, type DomainInfo } from '@phishdown/contract';
import {
  Badge,
  Fact,
  Facts,
  formatCount,
  Mono,
  Panel,
  Row,
  Stack,
  Untrusted,
} from '@phishdown/sdk';
import { Globe } from 'lucide-react';
import type { ReactElement } from 'react';

function DomainAge({ days }: { days: number }): ReactElement {
  return (
    <Row>
      {formatCount(days, 'day')}
      {days < RISKY_DOMAIN_AGE_DAYS && <Badge $tone="red">RISKY</Badge>}
    </Row>
  );
}

export function DomainInformation({ info }: { info: DomainInfo }): ReactElement {
  const addresses = info.ip.map((ip) => <Mono key={ip}>{ip}</Mono>);
  const technologies = info.technologies.map((name) => <Badge key={name}>{name}</Badge>);
  return (
    <Panel icon={Globe} title="Domain Information">
      <Facts>
        <Fact label="Page Title">
          <Untrusted>{info.pageTitle || 'None'}</Untrusted>
        </Fact>
        <Fact label="Meta Description">
          <Untrusted>{info.metaDescription || 'None'}</Untrusted>
        </Fact>
        <Fact label="IP Addresses">
          {addresses.length > 0 ? <Stack $gap={0}>{addresses}</Stack> : 'None found'}
        </Fact>
        <Fact label="Registrar">
          <Untrusted>{info.registrar}</Untrusted>
        </Fact>
        <Fact label="Domain Age">
          {info.domainAge === null ? UNKNOWN : <DomainAge days={info.domainAge} />}
        </Fact>
        <Fact label="Technologies">
          {technologies.length > 0 ? <Row $gap={1.5}>{technologies}</Row> : 'None detected'}
        </Fact>
      </Facts>
    </Panel>
  );
}
