import type { OwnBrand } from '@phishdown/contract';
import { Badge, Button, Fact, Facts, Mono, Panel, Row, Untrusted } from '@phishdown/sdk';
import { Pencil, Tag } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { NamesDialog } from './NamesDialog';

export function NamesPanel({ brand }: { brand: OwnBrand }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const edit = (
    <Button $size="sm" aria-haspopup="dialog" onClick={() => setEditing(true)}>
      <Pencil size={15} /> Correct
    </Button>
  );
  return (
    <Panel icon={Tag} title="Names and Domains" aside={edit}>
      <Facts>
        <Fact label="Names">
          <ul>
            {brand.names.map(({ text, isOrdinary }) => (
              <Row as="li" key={text}>
                <Untrusted>{text}</Untrusted>
                {isOrdinary && <Badge>Also ordinary words</Badge>}
              </Row>
            ))}
          </ul>
        </Fact>
        <Fact label="Domains">
          <ul>
            {brand.domains.map((domain) => (
              <li key={domain}>
                <Mono>{domain}</Mono>
              </li>
            ))}
          </ul>
        </Fact>
      </Facts>
      {isEditing && <NamesDialog brand={brand} onClose={() => setEditing(false)} />}
    </Panel>
  );
}
