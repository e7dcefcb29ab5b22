import type { ListedDomain } from '@phishdown/contract';
import { Button, color, fontSize, formatFeedTime, media, Untrusted, useCopy } from '@phishdown/sdk';
import { CircleHelp, Copy, ScanSearch, SquareArrowOutUpRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { DomainName } from './DomainName';

const LOOKUP_URL = 'https://urlscan.io/domain/';

const Frame = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0 0.5rem;
  padding: 0.5rem 0.375rem 0.375rem 1rem;
  border-bottom: 1px solid ${color.line};
  font-size: ${fontSize.sm};
  &:hover,
  &:focus-within {
    background: ${color.inset};
  }
  > :first-child {
    grid-column: 1 / -1;
  }
  ${media.tablet} {
    padding: 0.5rem 0.5rem 0.5rem 1rem;
    > :first-child {
      grid-column: 1;
    }
    > :last-child {
      grid-area: 1 / 2 / 3;
    }
  }
`;

const Origin = styled.span`
  overflow: hidden;
  color: ${color.muted};
  font-size: ${fontSize.xs};
  text-overflow: ellipsis;
  white-space: nowrap;
  time {
    display: block;
  }
  ${media.tablet} {
    time {
      display: inline;
    }
    time::before {
      content: ' · ';
    }
  }
`;

const Actions = styled.div`
  display: flex;
  > * {
    width: 2.25rem;
    padding: 0;
    outline-offset: -2px;
  }
  span {
    display: none;
  }
  ${media.tablet} {
    > :first-child {
      width: auto;
      padding-inline: 0.625rem;
    }
    span {
      display: inline;
    }
  }
`;

interface DomainRowProps {
  item: ListedDomain;
  /** Only one row is in the tab order, or a keyboard would never get past the list. */
  isTabStop: boolean;
  onExplain: (item: ListedDomain) => void;
  onOpen: (item: ListedDomain) => void;
}

export function DomainRow({ item, isTabStop, onExplain, onOpen }: DomainRowProps): ReactElement {
  const { domain } = item;
  const copy = useCopy({ promptOnFailure: false });
  const action = (label: string) =>
    ({
      $variant: 'ghost',
      $size: 'sm',
      title: label,
      'aria-label': label,
      tabIndex: isTabStop ? 0 : -1,
    }) as const;
  return (
    <Frame>
      <DomainName item={item} />
      <Origin>
        <Untrusted>{item.source}</Untrusted>
        {item.reportCount > 1 && ` and ${item.reportCount - 1} more`}
        <time dateTime={item.dateDetected}>{formatFeedTime(item.dateDetected)}</time>
      </Origin>
      <Actions>
        <Button {...action(`Why is ${domain} listed?`)} onClick={() => onExplain(item)}>
          <CircleHelp size={16} /> <span>Why</span>
        </Button>
        <Button
          {...action(`Copy ${domain}`)}
          onClick={() => void copy(domain, 'Domain Copied', domain)}
        >
          <Copy size={16} />
        </Button>
        <Button
          as="a"
          {...action(`Look up ${domain} on urlscan.io`)}
          href={LOOKUP_URL + encodeURIComponent(domain)}
          target="_blank"
          rel="noopener noreferrer"
        >
          <ScanSearch size={16} />
        </Button>
        <Button {...action(`Open ${domain}`)} onClick={() => onOpen(item)}>
          <SquareArrowOutUpRight size={16} />
        </Button>
      </Actions>
    </Frame>
  );
}
