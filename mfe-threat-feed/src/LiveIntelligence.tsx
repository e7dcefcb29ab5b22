import { Button, Container, Heading, links, Notice, Stack } from '@phishdown/sdk';
import { Activity, ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function LiveIntelligence(): ReactElement {
  return (
    <Container as="section" aria-label="Live Threat Intelligence">
      <Stack $gap={5}>
        <Heading level={2} title="Live Threat Intelligence" lead="What public scans have found.">
          <Button as={Link} to={links.allThreats} $size="sm">
            View All <ArrowRight size={16} />
          </Button>
        </Heading>
        <Notice icon={Activity} title="Not available in this version">
          This version shows no statistics or recent detections. Each scan still gets its full
          report.
        </Notice>
      </Stack>
    </Container>
  );
}
