import type { ListedDomain } from '@phishdown/contract';
import { Button, Loading, shadow, StaleWarning } from '@phishdown/sdk';
import { ArrowUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useDomainsFrom, type FirstPage } from '../../api/domains';
import { DomainRow } from './DomainRow';
import { OpenDialog } from './OpenDialog';
import { VirtualRows } from './VirtualRows';
import { WhyDialog } from './WhyDialog';

const Scroller = styled.div`
  position: absolute;
  inset: 0;
  overflow-y: auto;
  outline-offset: -2px;
  scrollbar-width: thin;
`;

const Changed = styled.div`
  position: absolute;
  top: 0.75rem;
  z-index: 1;
  align-self: center;
  button {
    box-shadow: ${shadow.float};
  }
`;

export function DomainList({ latest }: { latest: FirstPage }): ReactElement {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [explained, setExplained] = useState<ListedDomain>();
  const [opened, setOpened] = useState<ListedDomain>();

  // A newer feed waits until the reader is back at the top, so that rows never move under them.
  const [isScrolled, setScrolled] = useState(false);
  const [shown, setShown] = useState(latest);
  if (shown !== latest && !isScrolled) setShown(latest);
  const { domains, hasMore, isLoading, error, loadMore } = useDomainsFrom(shown);

  function showLatest(): void {
    scroller?.scrollTo({ top: 0 });
    scroller?.focus();
  }

  return (
    <>
      <Changed role="status">
        {shown !== latest && (
          <Button $variant="primary" $size="sm" onClick={showLatest}>
            <ArrowUp size={15} /> The feed has changed
          </Button>
        )}
      </Changed>
      <Scroller
        ref={setScroller}
        tabIndex={-1}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop > 0)}
      >
        <VirtualRows
          domains={domains}
          size={shown.hasMoreThanTotal ? -1 : shown.total}
          scroller={scroller}
          onNearEnd={hasMore && !isLoading && !error ? loadMore : undefined}
        >
          {(item, isTabStop) => (
            <DomainRow
              item={item}
              isTabStop={isTabStop}
              onExplain={setExplained}
              onOpen={setOpened}
            />
          )}
        </VirtualRows>
        {error && !isLoading ? (
          <StaleWarning title="More domains could not be loaded" error={error} onRetry={loadMore} />
        ) : (
          hasMore && <Loading />
        )}
      </Scroller>
      {explained && <WhyDialog item={explained} onClose={() => setExplained(undefined)} />}
      {opened && <OpenDialog item={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
