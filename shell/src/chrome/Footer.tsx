import {
  color,
  Container,
  ExternalLink,
  fontSize,
  Muted,
  links,
  Row,
  useApi,
  useHost,
  useSession,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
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

const Links = styled(Row)`
  column-gap: 1.25rem;
`;

export function Footer(): ReactElement {
  const { brandTitle, links: external } = useHost().config;
  const api = useApi();
  const { member } = useSession();
  return (
    <Frame data-screen-only>
      <Container>
        <Row $gap={4} $justify="space-between">
          <Muted>{brandTitle} reports what a page showed when it was scanned. Pages change.</Muted>
          <Links as="nav" aria-label="More">
            <Link to={links.search()}>Search Scans</Link>
            <Link to={links.campaigns}>Campaigns</Link>
            <Link to={links.reportLookup}>Track a Report</Link>
            <Link to={links.appealLookup}>Track an Appeal</Link>
            <a href={api.url('/api/docs')}>API</a>
            {LINKS.map(
              ([name, label]) =>
                external[name] && (
                  <ExternalLink key={name} href={external[name]}>
                    {label}
                  </ExternalLink>
                ),
            )}
            {!member && <Link to={links.signIn}>Sign In</Link>}
          </Links>
        </Row>
      </Container>
    </Frame>
  );
}
