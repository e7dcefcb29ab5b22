import type { DomainsPage } from '@phishdown/contract';
import { Badge, Eyebrow, formatFeedTime, formatNumber, Mono, Row, Stack } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { formatTotal } from '../total';

const TOP_TLDS = 5;

export function Summary({ page }: { page?: DomainsPage }): ReactElement {
  const tlds = page?.topTlds.slice(0, TOP_TLDS) ?? [];
  return (
    <Stack $gap={2}>
      <Row>
        <Badge $tone="accent">Total: {page ? formatTotal(page) : '–'}</Badge>
        <Badge>Updated: {page?.updatedAt ? formatFeedTime(page.updatedAt) : '–'}</Badge>
      </Row>
      <Row role="group" aria-label="Top-level domains with the most listings">
        <Eyebrow>Top TLDs</Eyebrow>
        {tlds.map(({ tld, count }) => (
          <Badge key={tld}>
            <Mono>.{tld}</Mono> {formatNumber(count)}
          </Badge>
        ))}
        {tlds.length === 0 && <Badge>–</Badge>}
      </Row>
    </Stack>
  );
}
