import type { DomainsPage } from '@phishdown/contract';
import {
  Badge,
  Eyebrow,
  formatFeedTime,
  formatNumber,
  media,
  Mono,
  Row,
  Stack,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { formatTotal } from '../total';

const TOP_TLDS = 5;

/* Each row has its room before the figures arrive, so that the list below stays put. */
const Figures = styled(Stack)`
  align-items: flex-start;
  ${media.tablet} {
    flex-direction: row;
  }
`;

const Tlds = styled(Row)<{ $mayBeFull: boolean }>`
  align-content: flex-start;
  min-height: ${({ $mayBeFull }) => $mayBeFull && '5.75rem'};
  ${media.tablet} {
    min-height: 1.625rem;
  }
`;

export function Summary({ page }: { page?: DomainsPage }): ReactElement {
  const tlds = page?.topTlds.slice(0, TOP_TLDS) ?? [];
  return (
    <Stack $gap={2}>
      <Figures $gap={2}>
        <Badge $tone="accent">Total: {page ? formatTotal(page) : '–'}</Badge>
        <Badge>Updated: {page?.updatedAt ? formatFeedTime(page.updatedAt) : '–'}</Badge>
      </Figures>
      <Tlds
        $mayBeFull={!page || tlds.length === TOP_TLDS}
        role="group"
        aria-label="Top-level domains with the most listings"
      >
        <Eyebrow>Top TLDs</Eyebrow>
        {tlds.map(({ tld, count }) => (
          <Badge key={tld}>
            <Mono>.{tld}</Mono> {formatNumber(count)}
          </Badge>
        ))}
        {tlds.length === 0 && <Badge>–</Badge>}
      </Tlds>
    </Stack>
  );
}
