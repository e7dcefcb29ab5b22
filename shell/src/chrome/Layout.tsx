import { color, layer, radius, useHost } from '@phishdown/sdk';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';
import { styled } from 'styled-components';
import { Footer } from './Footer';
import { NavigationBar } from './NavigationBar';
import { SiteNotice } from './SiteNotice';
import { TeamSlot } from './TeamSlot';

const SkipLink = styled.a`
  position: fixed;
  top: 0.75rem;
  left: 0.75rem;
  z-index: ${layer.toast};
  padding: 0.5rem 1rem;
  border-radius: ${radius.md};
  background: ${color.accent};
  color: ${color.onAccent};
  font-weight: 600;
  &:not(:focus) {
    clip-path: inset(50%);
  }
`;

const Main = styled.main`
  outline: none;
  /* The footer starts below the fold, so that a page which loads late does not push it about. */
  @media screen {
    min-height: calc(100vh - 4rem);
  }
`;

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const { notice } = useHost().config;
  const main = useRef<HTMLElement>(null);
  const { pathname, search } = useLocation();
  const step: string = useNavigationType();
  const shown = useRef({ pathname, search });

  // A page load would start a reader at the top; a route change has to do that itself.
  useEffect(() => {
    const before = shown.current;
    shown.current = { pathname, search };
    // A new query is a new page only if it took away the link that led to it.
    const lostFocus =
      step !== 'REPLACE' && before.search !== search && document.activeElement === document.body;
    if (before.pathname === pathname && !lostFocus) return;
    // On the way back, a page may have returned the focus to where the reader left it.
    if (step === 'POP' && main.current?.contains(document.activeElement)) return;
    main.current?.focus({ preventScroll: true });
    if (step !== 'POP') window.scrollTo(0, 0);
  }, [pathname, search, step]);

  return (
    <>
      <SkipLink href="#content" data-screen-only>
        Skip to content
      </SkipLink>
      {notice && <SiteNotice text={notice} />}
      <NavigationBar />
      <TeamSlot />
      <Main id="content" ref={main} tabIndex={-1}>
        {children}
      </Main>
      <Footer />
    </>
  );
}
