import { useContext, useState, type ReactElement } from 'react';
import { useHost } from '../host/context';
import type { RemoteModuleId } from '../host/interface';
import type { SlotProps } from '../hosting/slot';
import { Button } from '../kit/Button';
import { Container, Row, Stack } from '../kit/layout';
import { ModulesContext, Slot } from './Slot';

/** Another remote's sections are left out. */
function Section<Id extends RemoteModuleId>(props: SlotProps<Id>): ReactElement | null {
  return props.id in useContext(ModulesContext) ? <Slot {...props} /> : null;
}

/** The modules that have no route: sections, and a way to open the dialog that the scanner would. */
export function Home(): ReactElement {
  const [typed, setTyped] = useState('');
  const modules = useContext(ModulesContext);
  return (
    <Stack $gap={6}>
      <Section id="scanner/ScanForm" props={{ onUrlChange: setTyped, onScanStart: setTyped }} />
      <Section id="scanner/HomeTools" props={{ url: typed.trim() || undefined }} />
      <Section id="threatFeed/LiveIntelligence" props={{}} />
      <Container>
        <Section id="threatFeed/SourcesPanel" props={{}} />
        {modules['reports/TakedownDialog'] && <TakedownOpener />}
      </Container>
    </Stack>
  );
}

function TakedownOpener(): ReactElement {
  const { requestTakedown } = useHost();
  const [id, setId] = useState('1');
  const [url, setUrl] = useState('https://phish.example/');
  return (
    <Row>
      <label>
        Public scan’s ID{' '}
        <input type="number" value={id} onChange={(event) => setId(event.target.value)} />
      </label>
      <label>
        Its URL <input value={url} onChange={(event) => setUrl(event.target.value)} />
      </label>
      <Button onClick={() => requestTakedown({ scan: { id: Number(id) }, url, isPrivate: false })}>
        Open TakedownDialog
      </Button>
    </Row>
  );
}
