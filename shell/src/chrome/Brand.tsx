import { color, fontSize, links, Logo, useHost } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

const HomeLink = styled(Link)`
  display: flex;
  align-items: center;
  gap: 0.5rem;
  min-width: 0;
  color: ${color.text};
  line-height: 1.2;
  text-decoration: none;
  svg {
    flex: none;
  }
  strong {
    display: block;
    font-size: 1.0625rem;
    letter-spacing: -0.02em;
  }
  small {
    display: block;
    color: ${color.muted};
    font-size: clamp(0.6875rem, 3vw, ${fontSize.xs});
  }
`;

export function Brand(): ReactElement {
  return (
    <HomeLink to={links.home}>
      <Logo size={34} />
      <span>
        <strong>{useHost().config.brandTitle}</strong> <small>Advanced Threat Detection</small>
      </span>
    </HomeLink>
  );
}
