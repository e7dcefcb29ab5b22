import type { ListStatus } from '@phishdown/contract';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatAge } from '../age';
import { formatDateTime } from '../dates';
import { formatNumber } from '../numbers';
import { fontSize } from '../theme/tokens';
import { Badge } from './Badge';
import { ExternalLink } from './ExternalLink';
import { Row, Stack } from './layout';
import { Notice } from './Notice';
import { Muted, Untrusted } from './text';

const Name = styled.h3`
  min-width: 0;
  font-size: ${fontSize.sm};
  letter-spacing: 0;
`;

function counts({ entries, skipped, heldBack }: ListStatus): string {
  return [
    `${formatNumber(entries)} ${entries === 1 ? 'entry' : 'entries'}`,
    skipped > 0 && `${formatNumber(skipped)} skipped as junk`,
    heldBack > 0 && `${formatNumber(heldBack)} held back as well-known or shared`,
  ]
    .filter(Boolean)
    .join(', ');
}

interface ListSourceProps {
  list: ListStatus;
  now: number;
  children?: ReactNode;
}

/** The state of one outside list, as a list item. */
export function ListSource({ list, now, children }: ListSourceProps): ReactElement {
  const { homepage, currentAt, error } = list;
  const name = <Untrusted>{list.name}</Untrusted>;
  const isWebPage = homepage !== null && /^https?:\/\//i.test(homepage);
  return (
    <Stack as="li" $gap={1.5}>
      <Row $justify="space-between">
        <Name>{isWebPage ? <ExternalLink href={homepage}>{name}</ExternalLink> : name}</Name>
        {!list.isPublished && <Badge>Matching only</Badge>}
      </Row>
      <div>
        {currentAt ? (
          <>
            <Muted>{counts(list)}</Muted>
            <Muted>
              Current as of{' '}
              <time dateTime={currentAt} title={formatDateTime(currentAt)}>
                {formatAge(currentAt, now)}
              </time>
            </Muted>
          </>
        ) : (
          <Muted>{error ? 'Not imported yet' : 'The first import is under way.'}</Muted>
        )}
        {list.licence && <Muted>Licence: {list.licence}</Muted>}
      </div>
      {error && (
        <Notice tone="yellow" icon={TriangleAlert} title="The last update failed">
          <Untrusted>{error}</Untrusted>
          {currentAt && <p>The last good copy stays in use.</p>}
        </Notice>
      )}
      {children}
    </Stack>
  );
}
