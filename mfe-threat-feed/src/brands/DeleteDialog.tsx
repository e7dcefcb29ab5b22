import type { OwnBrand } from '@phishdown/contract';
import { ConfirmDialog, failureOf, links } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useDeleteBrand } from '../api/brands';

export function DeleteDialog({
  brand,
  onClose,
}: {
  brand: OwnBrand;
  onClose: () => void;
}): ReactElement {
  const { mutate, isPending, error } = useDeleteBrand(brand.id);
  const navigate = useNavigate();
  return (
    <ConfirmDialog
      title={`Delete ${brand.name}?`}
      description="PhishDown forgets what it learned, and the brand’s look-alikes. Takedown cases stay open. This cannot be undone."
      submitLabel="Delete"
      isPending={isPending}
      failure={failureOf('The brand was not deleted', error)}
      onSubmit={() =>
        mutate(undefined, { onSuccess: () => void navigate(links.brands, { replace: true }) })
      }
      onClose={onClose}
    />
  );
}
