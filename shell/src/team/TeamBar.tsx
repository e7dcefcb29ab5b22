import { hasRole } from '@phishdown/contract';
import {
  Badge,
  Button,
  color,
  Container,
  fontSize,
  Row,
  SignOutButton,
  Untrusted,
  VisuallyHidden,
  type Member,
} from '@phishdown/sdk';
import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { styled } from 'styled-components';
import { useMenu } from '../chrome/use-menu';
import { TEAM_PAGES } from './pages';

const Bar = styled.nav`
  border-bottom: 1px solid ${color.line};
  background: ${color.surface};
  font-size: ${fontSize.sm};
`;

/** Below this width the pages and the account do not fit on one line, so the pages fold away. */
const NARROW = '@media (max-width: 819px)';

const Content = styled(Container)`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  column-gap: 0.75rem;
`;

const Toggle = styled(Button)`
  display: none;
  margin-left: -0.75rem;
  ${NARROW} {
    display: inline-flex;
  }
`;

const Pages = styled.div<{ $isOpen: boolean }>`
  display: flex;
  column-gap: 1.25rem;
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
  ${NARROW} {
    display: ${({ $isOpen }) => ($isOpen ? 'grid' : 'none')};
    grid-area: 2 / 1 / auto / -1;
    grid-template-columns: repeat(auto-fill, minmax(6rem, 1fr));
    justify-items: start;
    padding-bottom: 0.5rem;
  }
`;

const Account = styled(Row)`
  grid-area: 1 / 2;
  flex-wrap: nowrap;
  justify-content: flex-end;
  padding-block: 0.25rem;
  white-space: nowrap;
  button {
    flex: none;
    margin-right: -0.75rem;
  }
  ${Untrusted} {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
`;

/** A second bar, so that the visitor's own stays as it is however many pages the team has. */
export default function TeamBar({ member }: { member: Member }): ReactElement {
  const menu = useMenu();
  return (
    <Bar aria-label="Team" onKeyDown={menu.closeOnEscape} data-screen-only>
      <Content>
        <Toggle {...menu.toggle} $variant="ghost" $size="sm">
          Team {menu.isOpen ? <ChevronUp size={16} /> : <ChevronDown size={16} />}
        </Toggle>
        <Pages id={menu.id} $isOpen={menu.isOpen}>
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
