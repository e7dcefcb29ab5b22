import { Button, Dialog, Row } from '@phishdown/sdk';
import type { ReactElement } from 'react';

export function AppealDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Appeal a Listing" description="Appeals are not available yet." onClose={onClose}>
      <Row $justify="flex-end">
        <Button onClick={onClose}>OK</Button>
      </Row>
    </Dialog>
  );
}
