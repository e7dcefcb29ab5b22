import type { ApiKey } from '@phishdown/contract';
import {
  Badge,
  Button,
  color,
  formatAge,
  formatDate,
  formatDateTime,
  formatNumber,
  Meter,
  Muted,
  Stack,
  Untrusted,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { ROLE_TEXTS } from './roles';

function QuotaUse({ name, scansToday, dailyScans, revokedAt }: ApiKey): ReactElement {
  const percent = Math.min(100, (scansToday / dailyScans) * 100);
  return (
    <Stack $gap={1}>
      {formatNumber(scansToday)} of {formatNumber(dailyScans)}
      {!revokedAt && dailyScans > 0 && <Meter label={`Quota used by ${name}`} percent={percent} />}
    </Stack>
  );
}

interface KeyRowProps {
  apiKey: ApiKey;
  now: number;
  onRevoke: () => void;
}

export function KeyRow({ apiKey, now, onRevoke }: KeyRowProps): ReactElement {
  const { name, role, createdBy, createdAt, lastUsedAt, revokedAt } = apiKey;
  return (
    <tr style={revokedAt ? { color: color.muted } : undefined}>
      <th scope="row">
        <strong>
          <Untrusted>{name}</Untrusted>
        </strong>
      </th>
      <td data-label="Role">
        <Badge $tone={revokedAt ? 'neutral' : 'accent'}>
          {role === 'unknown' ? 'Unknown' : ROLE_TEXTS[role].label}
        </Badge>
      </td>
      <td data-label="Scans today">
        <QuotaUse {...apiKey} />
      </td>
      <td data-label="Made by">
        <Untrusted>{createdBy}</Untrusted>
        <Muted>{formatDate(createdAt)}</Muted>
      </td>
      <td data-label="Last used">
        {lastUsedAt ? (
          <time dateTime={lastUsedAt} title={formatDateTime(lastUsedAt)}>
            {formatAge(lastUsedAt, now)}
          </time>
        ) : (
          'Never'
        )}
      </td>
      <td>
        {revokedAt ? (
          `Revoked ${formatDate(revokedAt)}`
        ) : (
          <Button
            $size="sm"
            aria-label={`Revoke ${name}`}
            aria-haspopup="dialog"
            onClick={onRevoke}
          >
            Revoke
          </Button>
        )}
      </td>
    </tr>
  );
}
