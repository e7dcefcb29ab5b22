import { ExternalLink, fontSize, toneLine, toneTint } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

/** Punctuation after an address belongs to the sentence. */
const WEB_ADDRESS = /(https?:\/\/\S*[^\s.,;:!?)])/;

const Banner = styled.aside`
  padding: 0.4rem 1rem;
  border-bottom: 1px solid ${toneLine('accent')};
  background: ${toneTint('accent')};
  font-size: clamp(${fontSize.xs}, 2vw, ${fontSize.sm});
  text-align: center;
`;

/** The operator's own words, so an address in them may be a link. */
export function SiteNotice({ text }: { text: string }): ReactElement {
  return (
    <Banner aria-label="Notice">
      {text.split(WEB_ADDRESS).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <ExternalLink key={index} href={part}>
            {part}
          </ExternalLink>
        ),
      )}
    </Banner>
  );
}
