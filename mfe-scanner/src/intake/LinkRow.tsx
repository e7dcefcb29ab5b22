import type { FoundLink } from '@phishdown/contract';
import { Address, Choice, Mono, Muted, revealInvisible, Stack, Untrusted } from '@phishdown/sdk';
import { useId, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { unwrappedFrom } from '../unwrapped-from';
import { Warning } from './Warning';

const MAX_PLACES = 3;

const Frame = styled.li`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  gap: 0.375rem;
`;

function placesOf({ foundIn }: FoundLink): string {
  const more = foundIn.length - MAX_PLACES;
  return foundIn.slice(0, MAX_PLACES).join('; ') + (more > 0 ? ` and ${more} more` : '');
}

interface LinkRowProps {
  link: FoundLink;
  isTicked: boolean;
  onToggle: () => void;
}

export function LinkRow({ link, isTicked, onToggle }: LinkRowProps): ReactElement {
  const detailsId = useId();
  return (
    <Frame>
      <Choice
        type="checkbox"
        aria-label={link.url}
        aria-describedby={detailsId}
        checked={isTicked}
        onChange={onToggle}
      />
      <Stack $gap={0.5}>
        <Address url={link.url} host={link.host} />
        <Stack $gap={0.5} id={detailsId}>
          {link.namedSite && (
            <Warning>
              Its text names <Mono>{revealInvisible(link.namedSite)}</Mono>, but it leads to{' '}
              <Mono>{link.host.domain ?? link.host.name}</Mono>.
            </Warning>
          )}
          <Muted>
            Found in: <Untrusted>{revealInvisible(placesOf(link))}</Untrusted>
            {link.text && (
              <>
                {' '}
                · Shown as “<Untrusted>{revealInvisible(link.text)}</Untrusted>”
              </>
            )}
          </Muted>
          {link.wrappers.length > 0 && <Muted>{unwrappedFrom(link.wrappers)}.</Muted>}
          {link.holdsSecret && (
            <Muted>It holds an e-mail address or a token, so its scan is always private.</Muted>
          )}
          {link.whyNotSelected && (
            <Muted>
              {!isTicked && 'Not ticked: '}
              <Untrusted>{link.whyNotSelected}</Untrusted>
            </Muted>
          )}
        </Stack>
      </Stack>
    </Frame>
  );
}
