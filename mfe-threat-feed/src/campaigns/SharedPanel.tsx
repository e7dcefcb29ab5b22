import type { CampaignShare } from '@phishdown/contract';
import {
  fontSize,
  formatCount,
  links,
  Muted,
  Panel,
  revealInvisible,
  ShortList,
  Stack,
  Untrusted,
} from '@phishdown/sdk';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

const SHOWN_AT_FIRST = 6;

const Line = styled.li`
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 1rem;
  font-size: ${fontSize.sm};
  a {
    flex: none;
  }
`;

interface SharedPanelProps {
  icon: LucideIcon;
  title: string;
  /** Plural. */
  noun: string;
  empty: string;
  items: CampaignShare[];
}

/** Things that the sites have in common, each with a link to the search for it. */
export function SharedPanel({ noun, empty, items, ...panel }: SharedPanelProps): ReactElement {
  return (
    <Panel {...panel}>
      {items.length === 0 ? (
        <Muted>{empty}</Muted>
      ) : (
        <ShortList items={items} limit={SHOWN_AT_FIRST} noun={noun}>
          {(shown) => (
            <Stack as="ul" $gap={2}>
              {shown.map(({ label, query, sites }) => (
                <Line key={query}>
                  <Untrusted>{revealInvisible(label)}</Untrusted>
                  <Link
                    to={links.search(query)}
                    aria-label={`${formatCount(sites, 'site')}: search for ${label}`}
                  >
                    {formatCount(sites, 'site')}
                  </Link>
                </Line>
              ))}
            </Stack>
          )}
        </ShortList>
      )}
    </Panel>
  );
}
