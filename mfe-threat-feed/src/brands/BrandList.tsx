import type { BrandSummary } from '@phishdown/contract';
import {
  Beside,
  Button,
  DividedList,
  Heading,
  links,
  LoadingOrFailure,
  Mono,
  Muted,
  PaddedCard,
  PageLayout,
  Row,
  Stack,
  StaleWarning,
  StateView,
  Untrusted,
} from '@phishdown/sdk';
import { Landmark, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useBrands } from '../api/brands';
import { BrandLogo } from './BrandLogo';
import { StatusBadge } from './StatusBadge';
import { TeachDialog } from './TeachDialog';

const DOMAINS_SHOWN = 3;

function BrandItem({ id, name, domains, status, logoUrl }: BrandSummary): ReactElement {
  return (
    <li>
      <Beside>
        <BrandLogo path={logoUrl} />
        <Stack $gap={1}>
          <Row>
            <Link to={links.brand(id)}>
              <Untrusted as="strong">{name}</Untrusted>
            </Link>
            <StatusBadge status={status} />
          </Row>
          <Muted>
            <Mono>{domains.slice(0, DOMAINS_SHOWN).join(', ')}</Mono>
            {domains.length > DOMAINS_SHOWN && ` and ${domains.length - DOMAINS_SHOWN} more`}
          </Muted>
        </Stack>
      </Beside>
    </li>
  );
}

export function BrandList(): ReactElement {
  const { data: brands, error, refetch } = useBrands();
  const [isTeaching, setTeaching] = useState(false);
  return (
    <PageLayout>
      <Heading
        level={1}
        title="Brands"
        lead="Your own brands, whose copies and look-alike names PhishDown watches for."
      >
        <Button $variant="primary" aria-haspopup="dialog" onClick={() => setTeaching(true)}>
          <Plus size={16} /> Teach a Brand
        </Button>
      </Heading>
      {brands && <StaleWarning error={error} onRetry={refetch} />}
      <PaddedCard>
        {!brands && (
          <LoadingOrFailure
            level={2}
            title="Could not load the brands"
            error={error}
            onRetry={refetch}
          />
        )}
        {brands?.length === 0 && (
          <StateView level={2} icon={Landmark} title="No brands yet">
            Give PhishDown a name, your domains and your login page. It then catches copies on any
            host, and looks for names like yours every day.
          </StateView>
        )}
        {!!brands?.length && (
          <DividedList>
            {brands.map((brand) => (
              <BrandItem key={brand.id} {...brand} />
            ))}
          </DividedList>
        )}
      </PaddedCard>
      {isTeaching && <TeachDialog onClose={() => setTeaching(false)} />}
    </PageLayout>
  );
}
