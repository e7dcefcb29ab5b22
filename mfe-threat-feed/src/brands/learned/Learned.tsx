import type { OwnBrand } from '@phishdown/contract';
import { Grid, Stack } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { MarksPanel } from './MarksPanel';
import { NamesPanel } from './NamesPanel';
import { PagesPanel } from './PagesPanel';

export function Learned({ brand }: { brand: OwnBrand }): ReactElement {
  return (
    <Stack>
      <Grid $min="22rem">
        <NamesPanel brand={brand} />
        <MarksPanel brand={brand} />
      </Grid>
      <PagesPanel brand={brand} />
    </Stack>
  );
}
