import { Button, Dialog, ExternalLink, Notice, Row } from '@phishdown/sdk';
import { OctagonAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { DomainName, type NamedDomain } from './DomainName';

export interface DomainDialogProps {
  item: NamedDomain;
  onClose: () => void;
}

export function OpenDialog({ item, onClose }: DomainDialogProps): ReactElement {
  return (
    <Dialog
      title="Open a Malicious Site?"
      description="It may try to steal passwords or money, or to install malware. It will see your IP address."
      onClose={onClose}
    >
      <Notice tone="red" icon={OctagonAlert} title="Listed as malicious">
        <DomainName item={item} />
      </Notice>
      <Row $justify="flex-end">
        <Button onClick={onClose}>Cancel</Button>
        <Button
          as={ExternalLink}
          $variant="danger"
          href={`https://${item.domain}/`}
          onClick={onClose}
        >
          Open Anyway
        </Button>
      </Row>
    </Dialog>
  );
}
