import { TeamOnly } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { BrandDetails } from './BrandDetails';

export function BrandPage({ brandId }: { brandId: string }): ReactElement {
  return (
    <TeamOnly role="analyst" title="Brands">
      <BrandDetails key={brandId} brandId={brandId} />
    </TeamOnly>
  );
}
