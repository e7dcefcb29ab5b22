import type { QueueItem } from '@phishdown/contract';
import {
  Badge,
  Button,
  Choice,
  color,
  fontSize,
  formatAge,
  formatCount,
  formatDateTime,
  links,
  media,
  Mono,
  Muted,
  Row,
  Stack,
  toneTint,
  Untrusted,
  VisuallyHidden,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link, useNavigate, type To } from 'react-router-dom';
import { styled } from 'styled-components';
import { Need } from '../cases/Urgency';
import { takeFocus } from '../focus';
import { itemKey, linkTo, type Place } from '../place';
import { hasUnsentWork } from '../unsent-work';
import { SuspectEvidence } from './SuspectEvidence';

const Frame = styled.li`
  display: grid;
  grid-template-columns: var(--gutter, 1.5rem) minmax(0, 1fr);
  align-items: start;
  gap: 0.375rem 0.5rem;
  margin-inline: -0.75rem;
  padding: 0.625rem 0.75rem;
  border-top: 1px solid ${color.line};
  ul:first-child > &:first-child {
    border-top: 0;
  }
  > :last-child {
    grid-column: 2;
  }
  ${media.desktop} {
    grid-template-columns: var(--gutter, 1.5rem) minmax(0, 1fr) auto;
    > :last-child {
      grid-column: 3;
    }
  }
  /* The first column is for the cases' tick boxes, and a page may have no case. */
  ul:not(:has(input)) > & {
    --gutter: 0;
    padding-left: 0.25rem;
  }
  a {
    align-self: start;
    scroll-margin-block: 5rem;
  }
  &:focus-within {
    background: ${toneTint('accent')};
    box-shadow: inset 3px 0 0 ${color.accent};
  }
`;

const Failure = styled.p`
  font-size: ${fontSize.sm};
  strong {
    color: ${color.red};
    font-weight: 600;
  }
`;

function destinationOf({ kind, id, scan }: QueueItem, here: Place): { name: string; to: To } {
  const { item } = here;
  if (kind === 'case') return { name: `Case #${id}`, to: linkTo({ ...here, case: Number(id) }) };
  if (kind === 'appeal') return { name: `Appeal ${id}`, to: linkTo({ section: 'appeals', item }) };
  if (kind === 'held') return { name: 'Held entry', to: linkTo({ section: 'held', item }) };
  if (scan) return { name: 'Suspect page', to: links.scan(scan) };
  return { name: 'Item', to: linkTo(here) };
}

function Unsent({ recipient, error, nextTryAt }: QueueItem['unsent'][number]): ReactElement {
  const name = <Untrusted>{recipient}</Untrusted>;
  if (!error) return <Muted>The notice to {name} waits to be sent by hand.</Muted>;
  return (
    <Failure>
      <strong>Mail to {name} failed:</strong> <Untrusted>{error}</Untrusted> ·{' '}
      {nextTryAt ? `Next try: ${formatDateTime(nextTryAt)}` : 'No further try is planned'}
    </Failure>
  );
}

interface QueueRowProps {
  item: QueueItem;
  now: number;
  place: Place;
  isSelected: boolean;
  onToggle: () => void;
  /** The two decisions on a suspect page. */
  onOpenCase: () => void;
  onDismiss: () => void;
}

export function QueueRow(props: QueueRowProps): ReactElement {
  const { item, now, place, isSelected, onToggle, onOpenCase, onDismiss } = props;
  const navigate = useNavigate();
  const { kind, id, target, needs, since, score, brand, reportCount, unsent, scan } = item;
  const here = { ...place, item: itemKey(kind, id) };
  const { name, to } = destinationOf(item, here);
  const isCase = kind === 'case';

  // So that Back returns to this row.
  const markRow = (): void => void navigate(linkTo(here), { replace: true });

  function openOnEnter({ key }: { key: string }): void {
    if (key !== 'Enter') return;
    markRow();
    void navigate(to);
  }

  return (
    <Frame>
      {isCase ? (
        <Choice type="checkbox" checked={isSelected} onChange={onToggle} onKeyDown={openOnEnter}>
          <VisuallyHidden>Select case #{id}</VisuallyHidden>
        </Choice>
      ) : (
        <span />
      )}
      <Stack $gap={0.5}>
        <Link ref={place.item === here.item ? takeFocus : undefined} to={to} onClick={markRow}>
          {name}: <Mono>{target}</Mono>
        </Link>
        <Muted>
          <time dateTime={since} title={formatDateTime(since)}>
            {scan ? 'Queued' : 'Filed'} {formatAge(since, now)}
          </time>
          {score !== null && ` · score ${score}/100`}
          {brand && (
            <>
              {' '}
              · imitates <Untrusted>{brand}</Untrusted>
            </>
          )}
          {reportCount ? ` · ${formatCount(reportCount, 'report')}` : null}
          {scan?.isPrivate && ' · private team scan'}
        </Muted>
        {scan && (
          <SuspectEvidence scan={scan}>
            <Row>
              <Button $size="sm" aria-haspopup="dialog" onClick={onOpenCase}>
                Open a Case
              </Button>
              <Button $size="sm" aria-haspopup="dialog" onClick={onDismiss}>
                Dismiss
              </Button>
              <Button as={Link} $size="sm" to={to} onClick={markRow}>
                View Report
              </Button>
            </Row>
          </SuspectEvidence>
        )}
        {unsent.map((notice, index) => (
          <Unsent key={index} {...notice} />
        ))}
      </Stack>
      <Row>
        {isCase && needs === 'decision' && hasUnsentWork('drafts', Number(id)) && (
          <Badge>Notices edited</Badge>
        )}
        <Need needs={needs} since={isCase ? since : undefined} now={now} />
      </Row>
    </Frame>
  );
}
