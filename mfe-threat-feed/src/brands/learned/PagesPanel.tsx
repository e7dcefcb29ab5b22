import type { OwnBrand } from '@phishdown/contract';
import {
  Address,
  Button,
  DividedList,
  Muted,
  Panel,
  Row,
  Stack,
  Thumbnail,
  Untrusted,
} from '@phishdown/sdk';
import { AppWindow, Pencil, RotateCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useChangeBrand } from '../../api/brands';
import { useFailureToast } from '../forms';
import { StatusBadge } from '../StatusBadge';
import { PagesDialog } from './PagesDialog';

function PageItem(page: OwnBrand['pages'][number]): ReactElement {
  const { url, status, problem, title, screenshotUrl, loginFields } = page;
  const form =
    loginFields.length > 0
      ? `Its login form asks for: ${loginFields.join(', ')}.`
      : 'It has no login form.';
  return (
    <Row as="li" $gap={4}>
      <Thumbnail path={screenshotUrl} of={url} width="19rem" />
      <Stack $gap={1.5} style={{ flex: '1 1 16rem' }}>
        <Row>
          {title && <Untrusted as="strong">{title}</Untrusted>}
          <StatusBadge status={status} />
        </Row>
        <Address url={url} />
        <Muted>
          <Untrusted>{problem ?? (status === 'ready' && form)}</Untrusted>
        </Muted>
      </Stack>
    </Row>
  );
}

export function PagesPanel({ brand }: { brand: OwnBrand }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const { mutate, isPending } = useChangeBrand(brand.id);
  const failing = useFailureToast();
  const isBusy = isPending || brand.status === 'learning';
  const actions = (
    <Row>
      <Button
        $size="sm"
        aria-disabled={isBusy}
        onClick={() => isBusy || mutate({ relearn: true }, failing('The pages were not visited'))}
      >
        <RotateCw size={15} /> Visit Again
      </Button>
      <Button $size="sm" aria-haspopup="dialog" onClick={() => setEditing(true)}>
        <Pencil size={15} /> Change Pages
      </Button>
    </Row>
  );
  return (
    <Panel icon={AppWindow} title="Real Pages" aside={actions}>
      {brand.pages.length === 0 && (
        <Muted>None. Add your login page, so that a copy is caught by its look.</Muted>
      )}
      <DividedList>
        {brand.pages.map((page) => (
          <PageItem key={page.url} {...page} />
        ))}
      </DividedList>
      {isEditing && <PagesDialog brand={brand} onClose={() => setEditing(false)} />}
    </Panel>
  );
}
