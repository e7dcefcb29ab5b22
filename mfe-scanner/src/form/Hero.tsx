import { color, Container, fontSize, Stack } from '@phishdown/sdk';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

const Backdrop = styled.section`
  position: relative;
  isolation: isolate;
  padding-top: clamp(2rem, 6vw, 5.5rem);

  /* The rings of a radar screen, fading outwards. */
  &::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    background:
      radial-gradient(
        ellipse 46rem 22rem at 50% 17rem,
        color-mix(in srgb, ${color.accent} 15%, transparent),
        transparent
      ),
      repeating-radial-gradient(
        circle at 50% 24rem,
        transparent 0 70.5px,
        color-mix(in srgb, ${color.accent} 17%, transparent) 71.25px,
        transparent 72px
      );
    mask-image: radial-gradient(closest-side, #000 25%, transparent);
  }
`;

const Column = styled(Stack)`
  max-width: 58rem;
  margin-inline: auto;
`;

const Pitch = styled(Stack)`
  align-items: center;
  margin-bottom: clamp(0.5rem, 2vw, 1.5rem);
  text-align: center;
  h1 {
    font-size: ${fontSize.display};
    font-weight: 700;
    line-height: 1.05;
    letter-spacing: -0.04em;
  }
  em {
    color: ${color.accent};
    font-style: normal;
  }
  p {
    max-width: 38rem;
    color: ${color.muted};
    font-size: clamp(1rem, 2vw, ${fontSize.lg});
    text-wrap: balance;
  }
`;

export function Hero({ children }: { children: ReactNode }): ReactElement {
  return (
    <Backdrop aria-label="Scanner">
      <Container>
        <Column $gap={5}>
          <Pitch>
            <h1>
              Check the link <em>before</em> you click.
            </h1>
            <p>
              We open it so that you don’t have to, and tell you whether it is phishing and why.
            </p>
          </Pitch>
          {children}
        </Column>
      </Container>
    </Backdrop>
  );
}
