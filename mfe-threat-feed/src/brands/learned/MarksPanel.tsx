import { BRAND_LIMITS, type OwnBrand } from '@phishdown/contract';
import { Button, Muted, Panel, Row, Stack } from '@phishdown/sdk';
import { Shapes } from 'lucide-react';
import type { ReactElement } from 'react';
import { useChangeBrand, useUploadLogo } from '../../api/brands';
import { BrandLogo } from '../BrandLogo';
import { FileButton } from '../FileButton';
import { useFailureToast } from '../forms';

export function MarksPanel({ brand }: { brand: OwnBrand }): ReactElement {
  const upload = useUploadLogo(brand.id);
  const change = useChangeBrand(brand.id);
  const failing = useFailureToast();
  const add = (
    <FileButton
      label="Upload a Logo"
      accept="image/*"
      mostMb={BRAND_LIMITS.logoMb}
      isPending={upload.isPending}
      onFile={(file) => upload.mutate(file, failing('The logo was not added'))}
    />
  );
  return (
    <Panel icon={Shapes} title="Logos and Favicons" aside={add}>
      {brand.marks.length === 0 && (
        <Muted>
          {brand.status === 'learning'
            ? 'Looking for them on your pages…'
            : 'None is known. Upload your logo, so that a copy is caught by its picture too.'}
        </Muted>
      )}
      <Row as="ul" $gap={5}>
        {brand.marks.map(({ id, kind, isUploaded, imageUrl }, at) => {
          const label = isUploaded ? 'Uploaded logo' : kind === 'favicon' ? 'Favicon' : 'Logo';
          return (
            <Stack as="li" key={id} $gap={1} style={{ alignItems: 'center' }}>
              <BrandLogo path={imageUrl} alt={`Picture ${at + 1}`} />
              <Muted>{label}</Muted>
              <Button
                $size="sm"
                $variant="ghost"
                aria-label={`Forget picture ${at + 1}`}
                onClick={() =>
                  change.mutate({ forgetMarks: [id] }, failing('It was not forgotten'))
                }
              >
                Forget
              </Button>
            </Stack>
          );
        })}
      </Row>
    </Panel>
  );
}
