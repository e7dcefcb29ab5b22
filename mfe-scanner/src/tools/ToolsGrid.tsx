import {
  Badge,
  Card,
  color,
  ExternalLink,
  fontSize,
  Heading,
  media,
  Mono,
  Muted,
  Stack,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { TOOLS, toolUrl } from './catalog';

const Cards = styled.ul`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.75rem;
  ${media.desktop} {
    grid-template-columns: repeat(5, minmax(0, 1fr));
  }
`;

const ToolCard = styled(Card)`
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  gap: 0.25rem;
  padding: 1rem;
  transition: border-color 0.15s;
  &:hover {
    border-color: ${color.accent};
  }
  h3 {
    margin-top: 0.625rem;
    font-size: ${fontSize.md};
  }
  a {
    margin-top: auto;
    padding-top: 0.5rem;
    font-size: ${fontSize.sm};
    font-weight: 600;
    text-decoration: none;
  }
  /* The whole card is the link's target. */
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
`;

/** Outside tools get the host alone: a path or a query may be private. */
export function ToolsGrid({ hostname }: { hostname: string | null }): ReactElement {
  return (
    <Stack as="section" $gap={5} aria-label="Security Arsenal" data-screen-only>
      <Heading
        level={2}
        title="Security Arsenal"
        lead="Get a second opinion. These outside tools are told the host name and nothing else."
      >
        {hostname ? (
          <Badge $tone="accent">
            <span>
              Target: <Mono>{hostname}</Mono>
            </span>
          </Badge>
        ) : (
          <Badge>No URL scanned — opening generic pages</Badge>
        )}
      </Heading>
      <Cards>
        {TOOLS.map((tool) => (
          <ToolCard as="li" key={tool.name}>
            <Badge>{tool.badge}</Badge>
            <h3>{tool.name}</h3>
            <Muted>{tool.purpose}</Muted>
            <ExternalLink href={toolUrl(tool, hostname)} aria-label={`Analyze with ${tool.name}`}>
              Analyze
            </ExternalLink>
          </ToolCard>
        ))}
      </Cards>
    </Stack>
  );
}
