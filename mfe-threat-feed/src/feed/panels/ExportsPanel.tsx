import { EXPORT_FORMATS, type ExportFormat } from '@phishdown/contract';
import { color, fontSize, media, Muted, Panel, radius, useApi } from '@phishdown/sdk';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const EXPORTS: Record<ExportFormat, { name: string; use: string }> = {
  json: { name: 'JSON', use: 'An array of domains' },
  txt: { name: 'Plain text', use: 'One domain a line' },
  hosts: { name: 'Hosts file', use: 'Pi-hole, /etc/hosts' },
  adblock: { name: 'Adblock for DNS', use: 'AdGuard Home, Pi-hole' },
  browser: { name: 'Adblock for browsers', use: 'uBlock Origin, AdGuard' },
  dnsmasq: { name: 'dnsmasq', use: 'Routers, small networks' },
  unbound: { name: 'Unbound', use: 'Local zones to include' },
  rpz: { name: 'RPZ', use: 'BIND, PowerDNS, Knot' },
  csv: { name: 'CSV', use: 'Spreadsheets' },
  'stix.json': { name: 'STIX', use: 'Threat-intel platforms' },
};

const Formats = styled.ul`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;
  ${media.tablet} {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  ${media.desktop} {
    grid-template-columns: repeat(5, minmax(0, 1fr));
  }
  a {
    display: block;
    height: 100%;
    padding: 0.625rem 0.75rem;
    border: 1px solid ${color.line};
    border-radius: ${radius.md};
    font-size: ${fontSize.sm};
    text-decoration: none;
  }
  a:hover {
    border-color: ${color.accent};
  }
  small {
    display: block;
    color: ${color.muted};
    font-size: ${fontSize.xs};
  }
`;

export function ExportsPanel(): ReactElement {
  const api = useApi();
  return (
    <Panel icon={Download} title="Exports">
      <Muted>
        The whole feed, whatever the filter. Download a file, or give its link to a blocker to keep
        it up to date. Single pages on other sites are in the{' '}
        <a href={api.url('/api/blocklist.urls')} download>
          URL list
        </a>
        .
      </Muted>
      <Formats>
        {EXPORT_FORMATS.map((format) => (
          <li key={format}>
            <a href={api.url(`/api/blocklist.${format}`)} download>
              <strong>{EXPORTS[format].name}</strong> <small>{EXPORTS[format].use}</small>
            </a>
          </li>
        ))}
      </Formats>
    </Panel>
  );
}
