import { Eyebrow, Mono, Row, Stack } from '@phishdown/sdk';
import type { ReactElement, ReactNode } from 'react';
import { Scrolling } from './Scrolling';

interface SiteNamesProps<Site> {
  label: string;
  sites: Site[];
  /** What to say beside a name. */
  children?: (site: Site) => ReactNode;
}

export function SiteNames<Site extends { domain: string }>({
  label,
  sites,
  children,
}: SiteNamesProps<Site>): ReactElement | null {
  if (sites.length === 0) return null;
  return (
    <Stack $gap={1.5}>
      <Eyebrow>{label}</Eyebrow>
      <Scrolling aria-label={label}>
        <Stack as="ul" $gap={2}>
          {sites.map((site) => (
            <Row as="li" key={site.domain} $gap={1} $justify="space-between">
              <Mono style={{ flex: '1 1 12rem' }}>{site.domain}</Mono>
              {children?.(site)}
            </Row>
          ))}
        </Stack>
      </Scrolling>
    </Stack>
  );
}
