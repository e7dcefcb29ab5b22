import { Button, Container, font, Heading, links, media, Stack } from '@phishdown/sdk';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { useStats } from '../api/intelligence';
import { LIVE_ANCHOR } from './anchor';
import { Detections } from './Detections';
import { StatCards } from './StatCards';
import { TrendPanel } from './TrendPanel';

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
  /* Our own monospace font would add 43 kB to the home page's first load. */
  bdi {
    font-family: ${font.systemMono};
  }
  ${media.desktop} {
    grid-template-columns: repeat(5, minmax(0, 1fr));
    > :first-child {
      grid-column: span 3;
    }
    > :last-child {
      grid-column: span 2;
    }
  }
`;

/** The browser looked for the anchor before this remote had loaded. */
function scrollIfLinkedTo(section: HTMLElement | null): void {
  if (window.location.hash === `#${LIVE_ANCHOR}`) section?.scrollIntoView();
}

export function LiveIntelligence(): ReactElement {
  const stats = useStats();
  return (
    <Container
      as="section"
      id={LIVE_ANCHOR}
      ref={scrollIfLinkedTo}
      aria-label="Live Threat Intelligence"
    >
      <Stack $gap={5}>
        <Heading level={2} title="Live Threat Intelligence" lead="What public scans have found.">
          <Button as={Link} to={links.allThreats} $size="sm">
            View All <ArrowRight size={16} />
          </Button>
        </Heading>
        <Stack $gap={3}>
          <StatCards stats={stats.data} hasFailed={stats.isError} />
          <Columns>
            <Detections most={5} />
            <TrendPanel query={stats} />
          </Columns>
        </Stack>
      </Stack>
    </Container>
  );
}
