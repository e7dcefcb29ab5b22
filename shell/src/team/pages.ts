import type { Role } from '@phishdown/contract';
import { links } from '@phishdown/sdk';

interface TeamPage {
  label: string;
  path: string;
  /** The least role that is shown the link. */
  role: Role;
}

/** The team's navigation, in order. */
export const TEAM_PAGES: TeamPage[] = [
  { label: 'Search', path: links.search(), role: 'scanner' },
  { label: 'Campaigns', path: links.campaigns, role: 'scanner' },
  { label: 'Batches', path: links.batches, role: 'scanner' },
  { label: 'Review', path: links.review, role: 'analyst' },
  { label: 'Brands', path: links.brands, role: 'analyst' },
  { label: 'Keys', path: links.keys, role: 'admin' },
  { label: 'Webhooks', path: links.webhooks, role: 'admin' },
];
