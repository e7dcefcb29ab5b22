import { BRAND_LIMITS } from '@phishdown/contract';
import { Dialog, failureOf, Form, links, TextField } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useTeachBrand } from '../api/brands';
import { itemsOf, linksOf } from './forms';

export function TeachDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [name, setName] = useState('');
  const [domains, setDomains] = useState('');
  const [pages, setPages] = useState('');
  const { mutate, isPending, error } = useTeachBrand();
  const navigate = useNavigate();
  const request = { name, domains: itemsOf(domains), pages: linksOf(pages) };

  return (
    <Dialog
      title="Teach a Brand"
      description="PhishDown visits your real pages, and learns their names, logo, look and login form."
      onClose={onClose}
    >
      <Form
        submitLabel="Teach"
        pendingLabel="Starting..."
        canSubmit={name.trim() !== '' && request.domains.length > 0}
        isPending={isPending}
        failure={failureOf('The brand was not added', error)}
        onSubmit={() => mutate(request, { onSuccess: ({ id }) => void navigate(links.brand(id)) })}
        onCancel={onClose}
      >
        <TextField
          label="Name"
          required
          autoFocus
          maxLength={BRAND_LIMITS.nameLength}
          placeholder="Larkfield Bank"
          value={name}
          onChange={setName}
        />
        <TextField
          label="Domains"
          required
          rows={3}
          spellCheck={false}
          autoCapitalize="none"
          hint="Those that you own, one a line. They and their subdomains are never accused."
          placeholder="larkfieldbank.example"
          value={domains}
          onChange={setDomains}
        />
        <TextField
          label="Pages (optional)"
          rows={3}
          spellCheck={false}
          autoCapitalize="none"
          hint={`Up to ${BRAND_LIMITS.pages} real pages, such as your login. Without any, the first domain’s home page is used.`}
          placeholder="https://larkfieldbank.example/login"
          value={pages}
          onChange={setPages}
        />
      </Form>
    </Dialog>
  );
}
