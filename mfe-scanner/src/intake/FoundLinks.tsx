import type { Credits, FoundLink, ScanOptions, Visibility } from '@phishdown/contract';
import {
  Button,
  fontSize,
  formatCount,
  formatNumber,
  Muted,
  Notice,
  Row,
  ShortList,
  Spinner,
  Stack,
  Untrusted,
} from '@phishdown/sdk';
import { CircleAlert, ScanSearch, TriangleAlert, X } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Fields } from '../form/Fields';
import { FormFooter } from '../form/FormFooter';
import { OptionFields } from '../form/OptionFields';
import { costOf } from './cost';
import { LinkList } from './LinkList';
import { MailFacts } from './MailFacts';
import { Notes } from './Notes';
import type { Findings } from './read';
import { useStart } from './start';

const MAILS_SHOWN = 2;

const Lead = styled(Stack)`
  flex: 1 1 11rem;
  h2 {
    font-size: ${fontSize.lg};
    outline: none;
  }
`;

const StartButton = styled(Button)`
  flex: 1 0 15rem;
`;

const CostLine = styled.p`
  flex: 999 1 16rem;
`;

export interface FoundLinksProps {
  findings: Findings;
  formOptions: ScanOptions;
  locations: string[];
  credits?: Credits;
  onOptionsChange: (options: ScanOptions) => void;
  onScanStart: (url: string) => void;
  onClose: () => void;
}

/** Takes the form's place: what was found, what to scan of it, and what that costs. */
export function FoundLinks(props: FoundLinksProps): ReactElement {
  const { findings, formOptions, locations, credits, onOptionsChange, onScanStart, onClose } =
    props;
  const { links, mails, notes, fileName, startsPrivate } = findings;
  const [ticked, setTicked] = useState<ReadonlySet<FoundLink>>(
    () => new Set(links.filter(({ isSelected }) => isSelected)),
  );
  // This choice is for one mail or file, and leaves the form's own alone.
  const [ownVisibility, setOwnVisibility] = useState<Visibility>('private');
  const options = startsPrivate ? { ...formOptions, visibility: ownVisibility } : formOptions;
  const { start, isStarting, refusal } = useStart(findings, onScanStart);
  const chosen = links.filter((link) => ticked.has(link));
  const { sentence, most } = costOf(chosen.length, credits);
  // Once they are paid for, the credits that are left say nothing about these links.
  const isTooMany = chosen.length > most && !isStarting;

  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current?.focus(), []);

  function changeOptions(changed: ScanOptions): void {
    setOwnVisibility(changed.visibility);
    onOptionsChange(startsPrivate ? { ...changed, visibility: formOptions.visibility } : changed);
  }

  const trim = most > 0 && (
    <Button $size="sm" onClick={() => setTicked(new Set(chosen.slice(0, most)))}>
      Keep the First {formatNumber(most)}
    </Button>
  );

  return (
    <section aria-labelledby={titleId}>
      <Fields>
        <Row $justify="space-between" style={{ alignItems: 'flex-start' }}>
          <Lead $gap={1}>
            <h2 id={titleId} ref={title} tabIndex={-1}>
              {links.length === 0 ? 'No links' : formatCount(links.length, 'link')} in{' '}
              <Untrusted>{fileName ?? 'your text'}</Untrusted>
            </h2>
            <Muted>No link was opened, and nothing was stored.</Muted>
          </Lead>
          <Button $size="sm" disabled={isStarting} onClick={onClose}>
            <X size={16} /> Start Over
          </Button>
        </Row>
        <ShortList items={mails} limit={MAILS_SHOWN} noun="mails">
          {(shown) => shown.map((mail, index) => <MailFacts key={index} mail={mail} />)}
        </ShortList>
        {links.length > 0 && <LinkList links={links} ticked={ticked} onChange={setTicked} />}
        <Notes notes={notes} />
        {links.length > 0 && (
          <>
            <OptionFields options={options} locations={locations} onChange={changeOptions} />
            {isTooMany && (
              <Notice
                role="alert"
                tone="yellow"
                icon={TriangleAlert}
                title={sentence}
                action={trim}
              />
            )}
            {refusal && <Notice role="alert" tone="red" icon={CircleAlert} title={refusal} />}
            <Row $gap={3}>
              <CostLine aria-live="polite">{!isTooMany && !isStarting && sentence}</CostLine>
              <StartButton
                $variant="primary"
                $size="lg"
                disabled={isStarting || isTooMany || chosen.length === 0}
                onClick={() => start(chosen, options)}
              >
                {isStarting ? <Spinner /> : <ScanSearch size={19} />}
                {isStarting ? 'Starting...' : `Scan ${formatCount(chosen.length, 'Link')}`}
              </StartButton>
            </Row>
          </>
        )}
      </Fields>
      {links.length > 0 && <FormFooter credits={credits} visibility={options.visibility} />}
    </section>
  );
}
