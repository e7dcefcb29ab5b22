import type { CampaignSite } from '@phishdown/contract';
import {
  Address,
  Badge,
  CaseBadge,
  color,
  Eyebrow,
  formatDateTime,
  links,
  Muted,
  Pictured,
  Row,
  Stack,
  Thumbnail,
  Untrusted,
  VerdictBadge,
  type Tone,
} from '@phishdown/sdk';
import { Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

const STATES: Record<CampaignSite['state'], { label: string; tone: Tone }> = {
  up: { label: 'Still up', tone: 'red' },
  down: { label: 'Down', tone: 'green' },
  unknown: { label: 'State unknown', tone: 'neutral' },
};

const Reasons = styled.ul`
  padding-left: 1.125rem;
  list-style: disc;
  li::marker {
    color: ${color.muted};
  }
`;

export function SiteRow({ site, choice }: { site: CampaignSite; choice: ReactNode }): ReactElement {
  const { domain, scanId, caseId, caseStatus } = site;
  const details = [site.brand && `Imitates ${site.brand}`, site.network, site.registrar];
  return (
    <Pictured as="li" $pictureWidth="12rem" aria-label={domain}>
      <Thumbnail path={site.screenshotUrl} of={domain} width="100%" />
      <Stack $gap={1.5}>
        <Row $justify="space-between" style={{ flexWrap: 'nowrap', alignItems: 'start' }}>
          <Address url={site.url} />
          {choice}
        </Row>
        <Row $gap={1.5}>
          <Badge $tone={STATES[site.state].tone}>{STATES[site.state].label}</Badge>
          <VerdictBadge verdict={site.verdict} />
          {site.visibility !== 'public' && (
            <Badge>
              <Lock size={12} /> Private
            </Badge>
          )}
          <Muted>Checked {formatDateTime(site.checkedAt)}</Muted>
        </Row>
      </Stack>
      <Stack $gap={1.5}>
        <Eyebrow style={{ marginTop: '0.25rem' }}>Why it belongs</Eyebrow>
        <Reasons>
          {site.reasons.map((reason) => (
            <li key={reason}>
              <Untrusted>{reason}</Untrusted>
            </li>
          ))}
        </Reasons>
        <Muted>
          <Untrusted>{details.filter(Boolean).join(' · ')}</Untrusted>
        </Muted>
        <Row style={{ gap: '0.25rem 1rem' }}>
          <Link to={links.scan({ id: scanId })}>Scan #{scanId}</Link>
          <Link to={links.host(domain)}>Host history</Link>
          {caseStatus && (
            <Row>
              {caseId === null ? (
                'Takedown case'
              ) : (
                <Link to={links.case(caseId)}>Takedown case</Link>
              )}
              <CaseBadge status={caseStatus} />
            </Row>
          )}
        </Row>
      </Stack>
    </Pictured>
  );
}
