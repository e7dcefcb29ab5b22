import type { FoundScan } from '@phishdown/contract';
import { csvLine } from '../platform/csv';

const COLUMNS: Record<string, (scan: FoundScan) => string | number | null> = {
  id: ({ id }) => id,
  scanned_at: ({ scannedAt }) => scannedAt,
  url: ({ url }) => url,
  final_url: ({ finalUrl }) => finalUrl,
  host: ({ host }) => host.name,
  verdict: ({ verdict }) => verdict,
  score: ({ score }) => score,
  brand: ({ brand }) => brand,
  title: ({ title }) => title,
  ip: ({ ip }) => ip,
  asn: ({ asn }) => asn,
  network: ({ network }) => network,
  visibility: ({ visibility }) => visibility,
};

export function csvOf(scans: FoundScan[]): string {
  const rows = scans.map((scan) => Object.values(COLUMNS).map((cell) => cell(scan)));
  return [Object.keys(COLUMNS), ...rows].map(csvLine).join('');
}
