import {
  Announcement,
  Beside,
  Button,
  hasStatus,
  links,
  LoadingOrFailure,
  Muted,
  Notice,
  PageLayout,
  PageTitle,
  Row,
  Stack,
  StaleWarning,
  StateView,
  Tabs,
  Untrusted,
  usePageTitle,
} from '@phishdown/sdk';
import { SearchX, Trash2, TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useBrand } from '../api/brands';
import { BrandLogo } from './BrandLogo';
import { DeleteDialog } from './DeleteDialog';
import { Learned } from './learned/Learned';
import { Watch } from './lookalikes/Watch';
import { Matches } from './Matches';
import { StatusBadge } from './StatusBadge';

const LEARNED_TAB = 'Learned';

export function BrandDetails({ brandId }: { brandId: string }): ReactElement {
  const { data: brand, error, refetch } = useBrand(brandId);
  const [isDeleting, setDeleting] = useState(false);
  usePageTitle(brand?.name ?? 'Brands');

  if (hasStatus(error, 404)) {
    const back = (
      <Button as={Link} to={links.brands}>
        All Brands
      </Button>
    );
    return (
      <StateView level={1} icon={SearchX} title="Brand Not Found" actions={back}>
        There is no such brand. Someone may have deleted it.
      </StateView>
    );
  }
  if (!brand) {
    return (
      <PageLayout>
        <LoadingOrFailure
          level={2}
          title="Could not load the brand"
          error={error}
          onRetry={refetch}
        />
      </PageLayout>
    );
  }
  return (
    <PageLayout>
      <Row $gap={3} $justify="space-between">
        <Beside>
          <BrandLogo path={brand.logoUrl} />
          <Stack $gap={1}>
            <Muted>
              <Link to={links.brands}>All brands</Link>
            </Muted>
            <Row>
              <PageTitle>
                <Untrusted>{brand.name}</Untrusted>
              </PageTitle>
              <StatusBadge status={brand.status} />
            </Row>
          </Stack>
        </Beside>
        <Button
          $size="sm"
          $variant="ghost"
          aria-haspopup="dialog"
          onClick={() => setDeleting(true)}
        >
          <Trash2 size={15} /> Delete Brand
        </Button>
      </Row>
      <Announcement
        text={brand.status === 'learning' ? 'Learning from its pages.' : 'Learning has ended.'}
      />
      <StaleWarning error={error} onRetry={refetch} />
      {brand.problem && (
        <Notice tone="yellow" icon={TriangleAlert} title="Its pages could not be learned">
          <Untrusted>{brand.problem}</Untrusted> Its names and domains count all the same.
        </Notice>
      )}
      <Tabs
        label="Brand"
        first={brand.status === 'learning' ? LEARNED_TAB : undefined}
        panels={{
          'Look-alikes': <Watch brandId={brand.id} />,
          [LEARNED_TAB]: <Learned brand={brand} />,
          'Matching Scans': <Matches brand={brand} />,
        }}
      />
      {isDeleting && <DeleteDialog brand={brand} onClose={() => setDeleting(false)} />}
    </PageLayout>
  );
}
