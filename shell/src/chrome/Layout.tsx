import { color, fontSize, layer, radius, toneLine, toneTint, useHost } from '@phishdown/sdk';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';
import { styled } from 'styled-components';
import { Footer } from './Footer';
import { NavigationBar } from './NavigationBar';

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

const Banner = styled.aside`
  padding: 0.4rem 1rem;
  border-bottom: 1px solid ${toneLine('accent')};
  background: ${toneTint('accent')};
  font-size: ${fontSize.sm};
  text-align: center;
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
  const { pathname } = useLocation();
  const isHistoryStep = (useNavigationType() as string) === 'POP';
  const shownPath = useRef(pathname);

  // A page load would start a reader at the top; a route change has to do that itself.
  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    main.current?.focus({ preventScroll: true });
    if (!isHistoryStep) window.scrollTo(0, 0);
  }, [pathname, isHistoryStep]);

  return (
    <>
      <SkipLink href="#content" data-screen-only>
        Skip to content
      </SkipLink>
      {notice && <Banner aria-label="Notice">{notice}</Banner>}
      <NavigationBar />
      <Main id="content" ref={main} tabIndex={-1}>
        {children}
      </Main>
      <Footer />
    </>
  );
}
