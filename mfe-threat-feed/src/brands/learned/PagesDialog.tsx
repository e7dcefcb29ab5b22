import { BRAND_LIMITS, type OwnBrand } from '@phishdown/contract';
import { Dialog, failureOf, Form, TextField } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { useChangeBrand } from '../../api/brands';
import { linksOf } from '../forms';

export function PagesDialog({
  brand,
  onClose,
}: {
  brand: OwnBrand;
  onClose: () => void;
}): ReactElement {
  const [pages, setPages] = useState(brand.pages.map(({ url }) => url).join('\n'));
  const { mutate, isPending, error } = useChangeBrand(brand.id);
  return (
    <Dialog
      title="Change Pages"
      description="PhishDown learns from those that you add, and forgets those that you remove."
      onClose={onClose}
    >
      <Form
        submitLabel="Save"
        canSubmit
        isPending={isPending}
        failure={failureOf('Nothing was changed', error)}
        onSubmit={() => mutate({ pages: linksOf(pages) }, { onSuccess: onClose })}
        onCancel={onClose}
      >
        <TextField
          label="Pages"
          hint={`Up to ${BRAND_LIMITS.pages}, one a line.`}
          rows={6}
          autoFocus
          spellCheck={false}
          autoCapitalize="none"
          value={pages}
          onChange={setPages}
        />
      </Form>
    </Dialog>
  );
}
