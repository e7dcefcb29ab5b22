import type { FoundScan } from '@phishdown/contract';
import {
  Address,
  Badge,
  formatDateTime,
  links,
  Muted,
  Pictured,
  revealInvisible,
  Row,
  Stack,
  Thumbnail,
  Untrusted,
  VerdictBadge,
} from '@phishdown/sdk';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

/** A page decides how long its title is. */
const Clipped = styled(Muted)`
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

export function ScanRow({ scan }: { scan: FoundScan }): ReactElement {
  const { id, url, finalUrl, title, brand, network, ip } = scan;
  const details = [brand && `Imitates ${brand}`, network, ip].filter(Boolean).join(' · ');
  const isHostOf = (address: string): boolean =>
    address.split('/', 3).join('/').includes(scan.host.name);
  return (
    <Pictured $pictureWidth="8.5rem">
      <Thumbnail path={scan.screenshotUrl} of={`scan ${id}`} width="100%" />
      <Row $gap={1.5}>
        <Link to={links.scan({ id })} style={{ marginRight: 'auto' }}>
          Scan #{id} · {formatDateTime(scan.scannedAt)}
        </Link>
        {scan.visibility !== 'public' && (
          <Badge>
            <Lock size={12} /> Private
          </Badge>
        )}
        <VerdictBadge verdict={scan.verdict} score={scan.score} />
      </Row>
      <Stack $gap={0.5}>
        <Address url={url} host={isHostOf(url) ? scan.host : undefined} />
        {finalUrl && finalUrl !== url && (
          <Muted>
            Landed on <Address url={finalUrl} host={isHostOf(finalUrl) ? scan.host : undefined} />
          </Muted>
        )}
        {title && (
          <Clipped>
            “<Untrusted>{revealInvisible(title)}</Untrusted>”
          </Clipped>
        )}
        {details && (
          <Muted>
            <Untrusted>{details}</Untrusted>
          </Muted>
        )}
      </Stack>
    </Pictured>
  );
}
