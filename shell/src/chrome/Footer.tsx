import { color, Container, ExternalLink, fontSize, Muted, Row, useHost } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const LINKS = [
  ['social', 'Social'],
  ['source', 'Source Code'],
  ['bot', 'Chat Bot'],
  ['terms', 'Terms'],
] as const;

const Frame = styled.footer`
  padding-block: 1.75rem;
  border-top: 1px solid ${color.line};
  a {
    padding-block: 0.25rem;
    font-size: ${fontSize.sm};
    text-decoration: none;
    &:hover {
      text-decoration: underline;
    }
  }
`;

export function Footer(): ReactElement {
  const { brandTitle, links } = useHost().config;
  return (
    <Frame data-screen-only>
      <Container>
        <Row $gap={4} $justify="space-between">
          <Muted>{brandTitle} reports what a page showed when it was scanned. Pages change.</Muted>
          <Row $gap={5}>
            {LINKS.map(
              ([name, label]) =>
                links[name] && (
                  <ExternalLink key={name} href={links[name]}>
                    {label}
                  </ExternalLink>
                ),
            )}
          </Row>
        </Row>
      </Container>
    </Frame>
  );
}
