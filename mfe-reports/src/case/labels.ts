import type { Notice, Report, ReportType } from '@phishdown/contract';

export const REPORT_TYPE_LABELS: Record<ReportType, string> = {
  takedown: 'Takedown Request',
  phishing: 'Phishing',
  malware: 'Malware',
  spam: 'Spam',
};

export function reportTypeLabel(type: Report['reportType']): string {
  return type === 'unknown' ? 'Other' : REPORT_TYPE_LABELS[type];
}

export const ROLE_LABELS: Record<Notice['role'], string> = {
  host: 'Hosting provider',
  registrar: 'Registrar',
  platform: 'Platform',
  other: 'Other recipient',
  unknown: 'Provider',
};
