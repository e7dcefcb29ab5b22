import { addDays } from 'date-fns/addDays';
import { generate } from 'selfsigned';

export type CertificateKind = 'valid' | 'self-signed' | 'expired' | 'wrong-name';

export interface KeyPair {
  key: string;
  cert: string;
}

const KEYS = { keyType: 'ec', curve: 'P-256', algorithm: 'sha256' } as const;

export async function createAuthority(): Promise<KeyPair> {
  const name = [
    { name: 'commonName', value: 'PhishDown Lab Root' },
    { name: 'organizationName', value: 'PhishDown Lab' },
  ];
  const made = await generate(name, {
    ...KEYS,
    extensions: [
      { name: 'basicConstraints', cA: true, critical: true },
      { name: 'keyUsage', keyCertSign: true, critical: true },
    ],
  });
  return { key: made.private, cert: made.cert };
}

export async function issue(
  authority: KeyPair,
  host: string,
  kind: CertificateKind,
): Promise<KeyPair> {
  const name = kind === 'wrong-name' ? 'somebody-else.example' : host;
  const from = addDays(new Date(), kind === 'expired' ? -100 : -10);
  const made = await generate([{ name: 'commonName', value: name }], {
    ...KEYS,
    notBeforeDate: from,
    notAfterDate: addDays(from, 90),
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value: name }] }],
    ca: kind === 'self-signed' ? undefined : authority,
  });
  return { key: made.private, cert: made.cert };
}
