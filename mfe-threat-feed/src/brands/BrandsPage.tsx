import { TeamOnly, usePageTitle } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { BrandList } from './BrandList';

export function BrandsPage(): ReactElement {
  usePageTitle('Brands');
  return (
    <TeamOnly role="analyst" title="Brands">
      <BrandList />
    </TeamOnly>
  );
}
