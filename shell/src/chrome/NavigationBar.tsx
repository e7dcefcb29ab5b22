import {
  Button,
  color,
  Container,
  ExternalLink,
  fontSize,
  layer,
  links,
  media,
  radius,
  toneTint,
  useMainLink,
} from '@phishdown/sdk';
import { Menu, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { keyframes, styled } from 'styled-components';
import { Brand } from './Brand';
import { LiveBadge } from './LiveBadge';
import { useMenu } from './use-menu';

const enter = keyframes`
  from { opacity: 0; transform: translateY(-100%); }
`;

const Bar = styled.header`
  position: sticky;
  top: 0;
  z-index: ${layer.navigation};
  border-bottom: 1px solid ${color.line};
  background: color-mix(in srgb, ${color.canvas} 88%, transparent);
  backdrop-filter: blur(14px);
  animation: ${enter} 0.4s ease-out;
  @media print {
    position: static;
  }
`;

const Content = styled(Container)`
  display: grid;
  grid-template: minmax(4rem, auto) / minmax(0, 1fr) auto auto;
  align-items: center;
  column-gap: 0.5rem;
`;

const Toggle = styled(Button)`
  width: 2.625rem;
  padding: 0;
  ${media.tablet} {
    display: none;
  }
`;

const Entries = styled.nav<{ $open: boolean }>`
  display: ${({ $open }) => ($open ? 'flex' : 'none')};
  flex-direction: column;
  grid-column: 1 / -1;
  gap: 0.25rem;
  padding-bottom: 0.75rem;

  a {
    padding: 0.7rem 0.875rem;
    border-radius: ${radius.md};
    color: ${color.muted};
    font-size: ${fontSize.sm};
    font-weight: 550;
    text-decoration: none;
    &:hover {
      color: ${color.text};
    }
    &[aria-current] {
      background: ${toneTint('accent')};
      color: ${color.accent};
    }
  }

  ${media.tablet} {
    display: flex;
    flex-direction: row;
    grid-area: 1 / 2;
    padding: 0;
    a {
      padding-block: 0.45rem;
    }
  }
`;

export function NavigationBar(): ReactElement {
  const mainLink = useMainLink();
  const menu = useMenu();
  return (
    <Bar onKeyDown={menu.closeOnEscape}>
      <Content>
        <Brand />
        <LiveBadge />
        <Toggle {...menu.toggle} $variant="ghost" aria-label="Toggle navigation" data-screen-only>
          {menu.isOpen ? <X size={20} /> : <Menu size={20} />}
        </Toggle>
        <Entries id={menu.id} aria-label="Site" $open={menu.isOpen} data-screen-only>
          <NavLink to={links.home} end>
            Scanner
          </NavLink>
          <NavLink to={links.threatFeed}>Threat Feed</NavLink>
          <ExternalLink href={mainLink} onClick={menu.close}>
            Main
          </ExternalLink>
        </Entries>
      </Content>
    </Bar>
  );
}
