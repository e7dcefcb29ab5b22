import type { FoundLink } from '@phishdown/contract';
import { Button, DividedList, formatNumber, Muted, Row, Stack } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Paged } from '../table/Paged';
import { LinkRow } from './LinkRow';

const PAGE_SIZE = 20;

interface LinkListProps {
  links: FoundLink[];
  ticked: ReadonlySet<FoundLink>;
  onChange: (ticked: ReadonlySet<FoundLink>) => void;
}

export function LinkList({ links, ticked, onChange }: LinkListProps): ReactElement {
  function toggle(link: FoundLink): void {
    const next = new Set(ticked);
    if (!next.delete(link)) next.add(link);
    onChange(next);
  }

  return (
    <Stack $gap={3}>
      {links.length > 1 && (
        <Row $justify="space-between">
          <Muted>
            {formatNumber(ticked.size)} of {formatNumber(links.length)} ticked
          </Muted>
          <Row>
            <Button $size="sm" onClick={() => onChange(new Set(links))}>
              Select All
            </Button>
            <Button $size="sm" onClick={() => onChange(new Set())}>
              Select None
            </Button>
          </Row>
        </Row>
      )}
      <Paged total={links.length} size={PAGE_SIZE} noun="links">
        {(start, end) => (
          <DividedList aria-label="Links found">
            {links.slice(start, end).map((link, index) => (
              <LinkRow
                key={start + index}
                link={link}
                isTicked={ticked.has(link)}
                onToggle={() => toggle(link)}
              />
            ))}
          </DividedList>
        )}
      </Paged>
    </Stack>
  );
}
