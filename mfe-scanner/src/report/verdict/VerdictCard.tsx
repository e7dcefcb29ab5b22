import type { Scan } from '@phishdown/contract';
import {
  Announcement,
  Badge,
  Card,
  color,
  fontSize,
  LEVEL_TONES,
  media,
  Muted,
  PulseDot,
  radius,
  scoreTone,
  Stack,
  tinted,
  toneColor,
  toneLine,
  toneTint,
  Untrusted,
  type Tone,
} from '@phishdown/sdk';
import { UserCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { restsOnAddressAlone } from './basis';
import { MachineOpinion } from './MachineOpinion';
import { Remedies } from './Remedies';
import { scamAdviceOf } from './scam-advice';
import { ScoreDial } from './ScoreDial';
import { Target } from './Target';
import { levelOf, withinVerdict, wordingOf } from './wording';

const Frame = styled(Card)<{ $tone: Tone }>`
  overflow: hidden;
  border-color: ${({ $tone }) => toneLine($tone)};
  background: linear-gradient(115deg, ${({ $tone }) => toneTint($tone)}, ${color.surface} 75%);
`;

const Judgement = styled.div`
  display: grid;
  grid-template: 'pill score' 'why why' / minmax(0, 1fr) auto;
  align-items: center;
  gap: 1rem 0.5rem;
  padding: clamp(1rem, 3vw, 2rem);
  ${media.tablet} {
    grid-template-areas: 'pill score' 'why score';
    column-gap: 3rem;
  }
`;

const Labels = styled.div`
  display: flex;
  flex-wrap: wrap;
  grid-area: pill;
  align-items: center;
  gap: 0.625rem 0.75rem;
`;

const Pill = styled.h1<{ $tone: Tone }>`
  display: flex;
  align-items: center;
  gap: 0.45em;
  padding: 0.45em 0.85em 0.45em 0.65em;
  border-radius: ${radius.pill};
  ${({ $tone }) => tinted($tone)}
  color: ${({ $tone }) => toneColor($tone)};
  font-size: clamp(1rem, 0.75rem + 1.3vw, 1.375rem);
`;

const Score = styled(Stack)`
  grid-area: score;
  align-items: center;
  > span {
    margin-top: -0.375rem;
    color: ${color.muted};
    font-size: ${fontSize.xs};
  }
  > small {
    font-size: ${fontSize.xs};
    font-weight: 600;
  }
`;

const Why = styled(Stack)`
  grid-area: why;
  max-width: 52rem;
  color: ${color.muted};
  strong {
    color: ${color.text};
    font-weight: 600;
  }
`;

const ScamName = styled.p<{ $tone: Tone }>`
  margin-bottom: -0.5rem;
  color: ${({ $tone }) => toneColor($tone)};
  font-size: ${fontSize.lg};
  font-weight: 600;
`;

const Summary = styled.p`
  color: ${color.text};
  font-size: clamp(1.1875rem, 1rem + 1vw, 1.75rem);
  font-weight: 600;
  line-height: 1.25;
  letter-spacing: -0.02em;
  text-wrap: pretty;
`;

const ADDRESS_ALONE =
  'This verdict rests on how the address is written. No page, list or outside service confirms it.';

interface VerdictCardProps {
  scan: Scan;
  onTakedown: () => void;
}

export function VerdictCard({ scan, onTakedown }: VerdictCardProps): ReactElement {
  const { pill, tone, Icon, advice } = wordingOf(scan);
  const { maliciousScore: score, summary, cause, confidence, review } = scan;
  const level = levelOf(scan);
  const isByAddress = !review && restsOnAddressAlone(scan);
  const scam = scamAdviceOf(scan);
  // The dial would contradict the person who decided, so the score is only given in words then.
  const isOverruled = review !== null && review.verdict !== review.machineVerdict;
  const spoken = [
    `Verdict: ${pill}.`,
    scam && `${scam.name}.`,
    summary,
    isByAddress && ADDRESS_ALONE,
  ];
  return (
    <Frame as="section" aria-label="Verdict" $tone={tone}>
      <Announcement text={spoken.filter(Boolean).join(' ')} />
      <Judgement>
        <Labels>
          <Pill $tone={tone}>
            <Icon size="1.2em" /> {pill}
          </Pill>
          {review ? (
            <Badge $tone="accent">
              <UserCheck size={14} /> Decided by a person
            </Badge>
          ) : (
            <Badge $tone={withinVerdict(LEVEL_TONES[level], scan)} title="Threat level">
              {level === 'critical' && <PulseDot />}
              {level.toUpperCase()}
            </Badge>
          )}
          {isByAddress && <Badge>Address only</Badge>}
          {scan.verdict === 'malicious' && !isByAddress && !review && confidence !== null && (
            <Muted title="An estimate, derived from the score">{confidence}% confidence</Muted>
          )}
        </Labels>
        <Why $gap={3}>
          {scam && <ScamName $tone={tone}>{scam.name}</ScamName>}
          {summary && (
            <Summary>
              <Untrusted>{summary}</Untrusted>
            </Summary>
          )}
          {review && <MachineOpinion review={review} score={score} />}
          {cause && !summary?.includes(cause.message) && (
            <p>
              <strong>
                {scan.verdict === 'malicious' || review ? 'Page not seen:' : 'Cause:'}
              </strong>{' '}
              <Untrusted>{cause.message}</Untrusted>
            </p>
          )}
          {isByAddress && (
            <p>
              <strong>Not confirmed:</strong> {ADDRESS_ALONE}
            </p>
          )}
          <p>
            <strong>What to do:</strong> {scam?.advice ?? advice}
          </p>
          {scam && <Remedies {...scam} />}
        </Why>
        {score !== null && !isOverruled && (
          <Score $gap={0}>
            <ScoreDial score={score} tone={withinVerdict(scoreTone(score), scan)} />
            <span aria-hidden="true">Malicious score</span>
            {/* A low score must not reassure when the page was not seen. */}
            {scan.verdict === 'inconclusive' && <small>Incomplete</small>}
          </Score>
        )}
      </Judgement>
      <Target scan={scan} onTakedown={onTakedown} />
    </Frame>
  );
}
