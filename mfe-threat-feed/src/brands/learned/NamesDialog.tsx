import { BRAND_LIMITS, type OwnBrand } from '@phishdown/contract';
import { Dialog, failureOf, Form, TextField } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { useChangeBrand } from '../../api/brands';
import { itemsOf } from '../forms';

type Names = OwnBrand['names'];

function textOf(names: Names, isOrdinary: boolean): string {
  return names.flatMap((name) => (name.isOrdinary === isOrdinary ? name.text : [])).join('\n');
}

function namesIn(lines: string, isOrdinary: boolean): Names {
  return lines
    .split('\n')
    .flatMap((line) => (line.trim() ? { text: line.trim(), isOrdinary } : []));
}

export function NamesDialog({
  brand,
  onClose,
}: {
  brand: OwnBrand;
  onClose: () => void;
}): ReactElement {
  const [name, setName] = useState(brand.name);
  const [distinct, setDistinct] = useState(textOf(brand.names, false));
  const [ordinary, setOrdinary] = useState(textOf(brand.names, true));
  const [domains, setDomains] = useState(brand.domains.join('\n'));
  const { mutate, isPending, error } = useChangeBrand(brand.id);
  const change = {
    name,
    names: [...namesIn(distinct, false), ...namesIn(ordinary, true)],
    domains: itemsOf(domains),
  };
  return (
    <Dialog
      title="Correct Names and Domains"
      description="Write one a line. Changes apply to the next scan."
      onClose={onClose}
    >
      <Form
        submitLabel="Save"
        canSubmit={name.trim() !== '' && change.domains.length > 0}
        isPending={isPending}
        failure={failureOf('Nothing was changed', error)}
        onSubmit={() => mutate(change, { onSuccess: onClose })}
        onCancel={onClose}
      >
        <TextField
          label="Shown as"
          required
          maxLength={BRAND_LIMITS.nameLength}
          value={name}
          onChange={setName}
        />
        <TextField
          label="Names"
          rows={3}
          hint="What your pages call you."
          value={distinct}
          onChange={setDistinct}
        />
        <TextField
          label="Names that are also ordinary words"
          rows={2}
          hint="A page that uses one of these is accused only on further evidence."
          value={ordinary}
          onChange={setOrdinary}
        />
        <TextField
          label="Domains"
          required
          rows={3}
          spellCheck={false}
          autoCapitalize="none"
          value={domains}
          onChange={setDomains}
        />
      </Form>
    </Dialog>
  );
}
