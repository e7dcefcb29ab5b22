import type { Lookalike } from '@phishdown/contract';
import {
  Badge,
  Beside,
  formatAge,
  formatCount,
  HostName,
  links,
  Mono,
  Muted,
  Row,
  Stack,
  Thumbnail,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { RowActions } from './RowActions';
import { KINDS, SOURCES, STATES } from './wording';

function describeAge(days: number | null): string {
  if (days === null) return 'Unknown';
  if (days === 0) return 'Under a day';
  return days < 730 ? formatCount(days, 'day') : formatCount(Math.floor(days / 365), 'year');
}

interface LookalikeRowProps {
  brandId: number;
  item: Lookalike;
  now: number;
}

export function LookalikeRow({ brandId, item, now }: LookalikeRowProps): ReactElement {
  const { domain, scanId, score, mailServers } = item;
  const { label, tone } = STATES[item.state];
  return (
    <tr>
      <th scope="row">
        <Beside>
          <Thumbnail path={item.screenshotUrl} of={domain} />
          <Stack $gap={1}>
            <Row $gap={1.5}>
              <HostName host={item.host} />
              {item.isNew && <Badge $tone="accent">New</Badge>}
            </Row>
            <Muted>
              {KINDS[item.kind]}, found {SOURCES[item.source]} {formatAge(item.foundAt, now)}
            </Muted>
            {item.forwardsTo && (
              <Muted>
                Redirects to <Mono>{item.forwardsTo}</Mono>
              </Muted>
            )}
          </Stack>
        </Beside>
      </th>
      <td data-label="State" data-short>
        <Badge $tone={tone}>{label}</Badge>
        {scanId !== null && (
          <div style={{ marginTop: '0.25rem' }}>
            <Link to={links.scan({ id: scanId })}>Scan #{scanId}</Link>
            {score !== null && item.state !== 'parked' && `, score ${score}`}
          </div>
        )}
        {item.case && (
          <div style={{ marginTop: '0.25rem' }}>
            <Link to={links.case(item.case.id)}>
              {item.case.status === 'completed' ? 'Taken down' : `Case ${item.case.status}`}
            </Link>
          </div>
        )}
      </td>
      <td data-label="Age" data-short>
        {describeAge(item.ageDays)}
      </td>
      <td data-label="Mail servers" data-wide>
        {mailServers[0] ? (
          <Mono>{mailServers[0]}</Mono>
        ) : item.state === 'waiting' ? (
          'None known'
        ) : (
          'None'
        )}
        {mailServers.length > 1 && ` and ${mailServers.length - 1} more`}
      </td>
      <td>
        <RowActions brandId={brandId} item={item} />
      </td>
    </tr>
  );
}
