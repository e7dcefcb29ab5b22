import type { Case, Finding } from '@phishdown/contract';
import {
  Address,
  Badge,
  DividedList,
  Eyebrow,
  Fact,
  Facts,
  fontSize,
  formatDateTime,
  LEVEL_TONES,
  Mono,
  Muted,
  Notice,
  Panel,
  revealInvisible,
  scoreTone,
  Stack,
  Untrusted,
} from '@phishdown/sdk';
import { EyeOff, FileSearch } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Screenshot } from './Screenshot';

const FindingRow = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: 1rem;
  font-size: ${fontSize.sm};
`;

function FindingItem({ finding }: { finding: Finding }): ReactElement {
  return (
    <FindingRow>
      <div>
        <Untrusted>{finding.description}</Untrusted>
        <Muted>
          <Mono>{revealInvisible(finding.evidence)}</Mono>
        </Muted>
      </div>
      <Badge $tone={LEVEL_TONES[finding.severity]}>{finding.points} points</Badge>
    </FindingRow>
  );
}

export function EvidencePanel({ id, evidence }: Pick<Case, 'id' | 'evidence'>): ReactElement {
  const { score, cause, chain, findings, screenshotSha256, domSha256 } = evidence;
  const badge = score !== null && (
    <Badge $tone={cause && score < 50 ? 'neutral' : scoreTone(score)}>Score {score}/100</Badge>
  );
  return (
    <Panel icon={FileSearch} title="Evidence" aside={badge}>
      {cause && (
        <Notice tone="yellow" icon={EyeOff} title="The page was not seen">
          <Untrusted>{cause.message}</Untrusted>
        </Notice>
      )}
      {screenshotSha256 ? (
        <Screenshot caseId={id} sha256={screenshotSha256} />
      ) : (
        <Muted>No screenshot was taken.</Muted>
      )}
      <Facts>
        <Fact label="Address">
          <Address url={evidence.url} />
        </Fact>
        {evidence.pageTitle && (
          <Fact label="Page Title">
            <Untrusted>{evidence.pageTitle}</Untrusted>
          </Fact>
        )}
        <Fact label="Convicted">{evidence.isConvicted ? 'Yes, by its content' : 'No'}</Fact>
        <Fact label="Scope">{evidence.isWholeHost ? 'The whole host' : 'This page only'}</Fact>
        {evidence.brand && <Fact label="Imitates">{evidence.brand}</Fact>}
        {evidence.ip && (
          <Fact label="IP Address">
            <Mono>{evidence.ip}</Mono>
          </Fact>
        )}
        <Fact label="Captured">
          {formatDateTime(evidence.capturedAt)} (device: {evidence.device}, referrer:{' '}
          {evidence.referrer})
        </Fact>
        {chain.length > 1 && (
          <Fact label="Redirects">
            <Stack as="ol" $gap={1.5}>
              {chain.map((hop, index) => (
                <li key={index}>
                  {index + 1}. <Address url={hop.url} host={hop.host} />
                </li>
              ))}
            </Stack>
          </Fact>
        )}
        {domSha256 && (
          <Fact label="DOM SHA-256">
            <Mono>{domSha256}</Mono>
          </Fact>
        )}
        {screenshotSha256 && (
          <Fact label="Screenshot SHA-256">
            <Mono>{screenshotSha256}</Mono>
          </Fact>
        )}
      </Facts>
      <Eyebrow as="h3">Findings</Eyebrow>
      {findings.length === 0 ? (
        <Muted>The scan found nothing against this page.</Muted>
      ) : (
        <DividedList>
          {findings.map((finding, index) => (
            <FindingItem key={index} finding={finding} />
          ))}
        </DividedList>
      )}
    </Panel>
  );
}
