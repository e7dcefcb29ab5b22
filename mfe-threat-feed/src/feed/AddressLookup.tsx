import type { ListMatch } from '@phishdown/contract';
import { Button, Mono, Notice } from '@phishdown/sdk';
import { ShieldAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { FirstPage } from '../api/domains';
import { useListLookup } from '../api/lists';
import { WhyDialog } from './list/WhyDialog';

const LOOKS_LIKE_ADDRESS = /^[^\s.]+\.\S{2}/;

const Inset = styled.div`
  padding: 0.75rem;
`;

interface Cover {
  url: string;
  match: ListMatch;
}

/** The filter compares only the feed's names. This finds an entry that lists the address by its path, or by a name above it. */
export function useCover(page: FirstPage | undefined): Cover | null {
  const filter = page?.filter ?? '';
  const { data: lookup } = useListLookup(filter, LOOKS_LIKE_ADDRESS.test(filter));
  const match = lookup?.matches[0];
  if (!lookup || !match || page?.items.some(({ domain }) => domain === match.entry)) return null;
  return { url: lookup.url, match };
}

export function AddressLookup({ url, match }: Cover): ReactElement {
  const [isExplained, setExplained] = useState(false);
  const isHost = match.scope === 'host';
  const why = (
    <Button $size="sm" aria-haspopup="dialog" onClick={() => setExplained(true)}>
      Why is it listed?
    </Button>
  );
  return (
    <Inset>
      <Notice
        role="status"
        tone="red"
        icon={ShieldAlert}
        title="This address is listed"
        action={why}
      >
        The entry <Mono>{match.entry}</Mono> covers it.
        {!isHost && ' Only that page is listed, so its site is not among the domains here.'}
      </Notice>
      {isExplained && (
        <WhyDialog
          item={{ domain: isHost ? match.entry : url, unicode: null }}
          onClose={() => setExplained(false)}
        />
      )}
    </Inset>
  );
}
