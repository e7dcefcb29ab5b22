import { hasRole } from '@phishdown/contract';
import {
  Badge,
  color,
  Container,
  fontSize,
  media,
  Row,
  SignOutButton,
  Untrusted,
  VisuallyHidden,
  type Member,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { styled } from 'styled-components';
import { TEAM_PAGES } from './pages';

const Bar = styled.nav`
  border-bottom: 1px solid ${color.line};
  background: ${color.surface};
  font-size: ${fontSize.sm};
`;

/** The account takes a line of its own when the pages leave it no room. */
const Content = styled(Container)`
  display: flex;
  flex-wrap: wrap-reverse;
  align-items: center;
  column-gap: 1.25rem;
`;

const Pages = styled(Row)`
  gap: 0 clamp(0.5rem, 2.4vw, 1.25rem);
  /* So many take two lines on a phone anyway, and none should be left alone on the second. */
  &:has(a:nth-child(7)) {
    column-gap: 1.25rem;
  }
  a {
    padding-block: 0.7rem;
    color: ${color.muted};
    font-weight: 550;
    text-decoration: none;
    &:hover {
      color: ${color.text};
    }
    &[aria-current] {
      box-shadow: inset 0 -2px ${color.accent};
      color: ${color.accent};
    }
  }
`;

const Account = styled(Row)`
  flex: 1 1 17rem;
  flex-wrap: nowrap;
  padding-block: 0.25rem;
  white-space: nowrap;
  button {
    flex: none;
    margin: 0 -0.75rem 0 auto;
  }
  ${Untrusted} {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  ${media.tablet} {
    justify-content: flex-end;
    button {
      margin-left: 0;
    }
  }
`;

/** A second bar, so that the visitor's own stays as it is however many pages the team has. */
export default function TeamBar({ member }: { member: Member }): ReactElement {
  return (
    <Bar aria-label="Team" data-screen-only>
      <Content>
        <Pages>
          {TEAM_PAGES.filter(({ role }) => hasRole(member, role)).map(({ label, path }) => (
            <NavLink key={path} to={path}>
              {label}
            </NavLink>
          ))}
        </Pages>
        <Account>
          <VisuallyHidden>Signed in as</VisuallyHidden>
          <Untrusted title={member.name}>{member.name}</Untrusted>
          <Badge>{member.role}</Badge>
          <SignOutButton />
        </Account>
      </Content>
    </Bar>
  );
}
