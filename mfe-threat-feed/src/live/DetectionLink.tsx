import type { Detection } from '@phishdown/contract';
import {
  Badge,
  color,
  fontSize,
  formatFeedTime,
  LEVEL_TONES,
  links,
  media,
  Mono,
  PulseDot,
  radius,
  revealInvisible,
  scoreTone,
  toneColor,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

const Frame = styled(Link)`
  display: grid;
  grid-template: 'level score' 'name name' 'facts facts' / auto minmax(0, 1fr);
  place-content: center stretch;
  align-items: center;
  gap: 0.125rem 0.75rem;
  height: 100%;
  padding-inline: 0.5rem;
  border-radius: ${radius.md};
  color: ${color.text};
  font-size: ${fontSize.sm};
  line-height: 1.25;
  text-decoration: none;
  white-space: nowrap;
  &:hover {
    background: ${color.inset};
  }
  ${media.tablet} {
    grid-template: 'level name score' 'level facts score' / 5.75rem minmax(0, 1fr) auto;
  }
`;

const Level = styled(Badge)`
  grid-area: level;
  justify-self: start;
`;

const Name = styled.div`
  grid-area: name;
  > div {
    display: flex;
    align-items: baseline;
  }
  /* On a phone, a path that does not fit beside its host gets a line of its own. */
  > div:first-child {
    flex-wrap: wrap;
    ${media.tablet} {
      flex-wrap: nowrap;
    }
  }
`;

/** A long host loses its start, never its registrable domain. */
const Host = styled.span`
  overflow: hidden;
  direction: rtl;
  text-overflow: ellipsis;
  bdi {
    font-weight: 700;
  }
`;

const Path = styled(Mono)`
  overflow: hidden;
  color: ${color.muted};
  text-overflow: ellipsis;
  ${media.tablet} {
    flex: 1 0 12ch;
  }
`;

const Small = styled.p`
  grid-area: facts;
  overflow: hidden;
  color: ${color.muted};
  font-size: ${fontSize.xs};
  text-overflow: ellipsis;
`;

const Score = styled.strong<{ $score: number }>`
  grid-area: score;
  justify-self: end;
  color: ${({ $score }) => toneColor(scoreTone($score))};
  font-variant-numeric: tabular-nums;
`;

/** The host may be an honest site that was hacked, so the page is named too. */
function pathOf(url: string): string {
  return /^[^/]*\/\/[^/]*(\/.+)/.exec(url)?.[1] ?? '';
}

export function DetectionLink({ detection }: { detection: Detection }): ReactElement {
  const { id, domain, unicode, threatLevel, confidence, maliciousScore, dateDetected } = detection;
  const path = pathOf(detection.url);
  return (
    <Frame to={links.scan({ id })}>
      <Level $tone={LEVEL_TONES[threatLevel ?? 'unknown']}>
        {threatLevel === 'critical' && <PulseDot />}
        {threatLevel?.toUpperCase() ?? 'PENDING'}
      </Level>
      <Name>
        <div title={domain + path}>
          <Host>
            <Mono>{domain}</Mono>
          </Host>
          {path && <Path>{path}</Path>}
        </div>
        {unicode && (
          <Small as="div">
            reads as&nbsp;
            <Host>
              <Mono>{revealInvisible(unicode)}</Mono>
            </Host>
          </Small>
        )}
      </Name>
      <Score $score={maliciousScore}>{maliciousScore}/100</Score>
      <Small>
        {confidence}% confidence · {dateDetected ? formatFeedTime(dateDetected) : 'Processing...'}
      </Small>
    </Frame>
  );
}
