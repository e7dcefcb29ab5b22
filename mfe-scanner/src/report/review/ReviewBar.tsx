import type { ReviewVerdict, Scan } from '@phishdown/contract';
import { Button, Notice, Row, Untrusted, UntrustedLines, type ScanRef } from '@phishdown/sdk';
import { Gavel, ShieldCheck, ShieldX, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { UndoDialog } from './UndoDialog';
import { VerdictDialog } from './VerdictDialog';

export function ReviewBar({ scan, scanRef }: { scan: Scan; scanRef: ScanRef }): ReactElement {
  const [asked, setAsked] = useState<ReviewVerdict | 'undo' | null>(null);
  const { id, analyst, note, state, verdict, scope } = scan.review ?? {};
  const close = (): void => setAsked(null);
  const actions = (
    <Row>
      {state === 'standing' && (
        <Button $size="sm" aria-haspopup="dialog" onClick={() => setAsked('undo')}>
          <Undo2 size={15} /> Undo
        </Button>
      )}
      <Button $size="sm" aria-haspopup="dialog" onClick={() => setAsked('malicious')}>
        <ShieldX size={15} /> Mark Malicious
      </Button>
      <Button $size="sm" aria-haspopup="dialog" onClick={() => setAsked('clean')}>
        <ShieldCheck size={15} /> Mark Clean
      </Button>
    </Row>
  );
  return (
    <section aria-label="Analyst’s verdict" data-screen-only>
      <Notice icon={Gavel} tone="accent" title="Analyst’s verdict" action={actions}>
        {analyst ? (
          <p>
            <Untrusted>{analyst}</Untrusted> marked this {scope} {verdict}.{' '}
            {state === 'lapsed' && 'That has lapsed since, and no longer applies to new scans. '}
            {note && 'Only analysts see the note:'}
          </p>
        ) : (
          'You have the last word on this page or its host, here and in later scans.'
        )}
        {note && <UntrustedLines>“{note}”</UntrustedLines>}
      </Notice>
      {asked === 'undo' && id && <UndoDialog reviewId={id} onClose={close} />}
      {asked && asked !== 'undo' && (
        <VerdictDialog scanRef={scanRef} verdict={asked} onClose={close} />
      )}
    </section>
  );
}
