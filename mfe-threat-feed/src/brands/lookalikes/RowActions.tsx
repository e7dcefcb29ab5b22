import type { Lookalike, LookalikeMark } from '@phishdown/contract';
import { Button, links, Row, Spinner } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useMark, useOpenCase } from '../../api/lookalikes';
import { useFailureToast } from '../forms';

export function RowActions({ brandId, item }: { brandId: number; item: Lookalike }): ReactElement {
  const { id, domain, state } = item;
  const marking = useMark(brandId, id);
  const opening = useOpenCase(brandId, id);
  const failing = useFailureToast();
  const navigate = useNavigate();
  const hasSite = state === 'phishing' || (state === 'live' && !item.forwardsTo);
  const isCaseOver = item.case?.status === 'completed' || item.case?.status === 'rejected';

  function openCase(): void {
    if (opening.isPending) return;
    opening.mutate(undefined, {
      ...failing('No case was opened'),
      onSuccess: (opened) => void (opened.case && navigate(links.case(opened.case.id))),
    });
  }

  const markButton = (mark: LookalikeMark, label: string): ReactElement => (
    <Button
      $size="sm"
      $variant={item.mark === mark ? 'secondary' : 'ghost'}
      aria-label={`${item.mark === mark ? 'Watch Again' : label}: ${domain}`}
      onClick={() =>
        marking.mutate(item.mark === mark ? null : mark, failing('It was not changed'))
      }
    >
      {item.mark === mark ? 'Watch Again' : label}
    </Button>
  );

  return (
    <Row $gap={1}>
      {hasSite && (!item.case || isCaseOver) && (
        <Button
          $size="sm"
          $variant={state === 'phishing' ? 'danger' : 'secondary'}
          aria-label={`Take Down ${domain}`}
          onClick={openCase}
        >
          {opening.isPending && <Spinner />} Take Down
        </Button>
      )}
      {(item.mark === 'ours' || (state !== 'ours' && state !== 'ignored')) &&
        markButton('ours', 'Ours')}
      {state !== 'ours' && markButton('ignored', 'Ignore')}
    </Row>
  );
}
