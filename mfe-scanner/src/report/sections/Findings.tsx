import type { Finding, Scan } from '@phishdown/contract';
import {
  Badge,
  color,
  DividedList,
  fontSize,
  formatCount,
  LEVEL_TONES,
  links,
  Mono,
  Panel,
  radius,
  revealInvisible,
  Row,
  Stack,
  StateView,
  Untrusted,
} from '@phishdown/sdk';
import { CircleCheck, CircleDashed, ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { Factors } from './Factors';

const Points = styled.span`
  font-size: ${fontSize.sm};
  font-weight: 600;
  white-space: nowrap;
`;

const RuleName = styled(Mono)`
  flex: 1 1 0;
  color: ${color.muted};
  font-size: ${fontSize.xs};
`;

const Evidence = styled.blockquote`
  padding: 0.5rem 0.75rem;
  border-radius: ${radius.sm};
  background: ${color.inset};
  box-shadow: inset 2px 0 ${color.edge};
  color: ${color.muted};
  font-size: ${fontSize.sm};
`;

const Footnote = styled.p`
  margin-top: 1rem;
  color: ${color.muted};
  font-size: ${fontSize.sm};
`;

function FindingItem({ finding }: { finding: Finding }): ReactElement {
  const { id, severity, points, description, evidence, factors = [], campaignId } = finding;
  return (
    <Stack as="li" $gap={2}>
      <Row>
        <Badge $tone={LEVEL_TONES[severity]}>{severity.toUpperCase()}</Badge>
        <RuleName>{id}</RuleName>
        <Points>{`${points > 0 ? '+' : ''}${formatCount(points, 'point')}`}</Points>
      </Row>
      <p>
        <Untrusted>{description}</Untrusted>
        {campaignId !== undefined && (
          <>
            {' '}
            <Link to={links.campaign(campaignId)}>See the campaign</Link>
          </>
        )}
      </p>
      {/* A finding's factors are its evidence, drawn. */}
      {evidence && factors.length === 0 && (
        <Evidence>
          <Mono>{revealInvisible(evidence)}</Mono>
        </Evidence>
      )}
      {factors.length > 0 && <Factors factors={factors} />}
    </Stack>
  );
}

function NoFindings({ scan: { verdict, review } }: { scan: Scan }): ReactElement {
  if (review?.verdict === 'malicious')
    return (
      <StateView level={3} icon={CircleDashed} title="Our checks missed it">
        The page set off none of our automatic checks. It was a person who found it malicious.
      </StateView>
    );
  return (review?.machineVerdict ?? verdict) === 'clean' ? (
    <StateView level={3} icon={CircleCheck} tone="green" title="No threat indicators">
      Neither the address nor the page set off any of our checks.
    </StateView>
  ) : (
    <StateView level={3} icon={CircleDashed} title="Nothing to go on">
      None of our checks was set off, but we had little or nothing to check. That is no evidence of
      safety.
    </StateView>
  );
}

export function Findings({ scan }: { scan: Scan }): ReactElement {
  const findings = scan.threatIndicators;
  return (
    <Panel
      icon={ListChecks}
      title="Threat Analysis"
      isLong
      aside={formatCount(findings.length, 'finding')}
    >
      {findings.length === 0 ? (
        <NoFindings scan={scan} />
      ) : (
        <DividedList>
          {findings.map((finding, index) => (
            <FindingItem key={index} finding={finding} />
          ))}
        </DividedList>
      )}
      {findings.length > 1 && scan.maliciousScore === 100 && (
        <Footnote>The score stops at 100, so these findings share its points by weight.</Footnote>
      )}
    </Panel>
  );
}
