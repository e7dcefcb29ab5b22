import { SEARCH_FIELDS } from '@phishdown/contract';
import { color, Eyebrow, fontSize, Grid, links, Mono, Stack } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

const EXAMPLES = {
  'example.com': 'A bare domain, address, CIDR range, hash or word, also when it is defanged.',
  'title:"sign in"': 'A field and a value. Quotes keep words together.',
  'brand:paypal AND NOT verdict:clean': 'Every term must hold, with or without AND.',
  '(country:NL OR country:DE) score:>=75': 'OR offers a choice, and brackets group it.',
  'host:*.pages.dev': 'A * at either end of a name stands for anything.',
  'date:>now-7d': 'Dates and scores take >, >=, < and <=.',
};

const Frame = styled.details`
  font-size: ${fontSize.sm};
  summary {
    width: fit-content;
    padding-block: 0.125rem;
    color: ${color.muted};
    cursor: pointer;
  }
  &[open] summary {
    margin-bottom: 0.75rem;
  }
  dd {
    color: ${color.muted};
  }
`;

export function SyntaxHelp(): ReactElement {
  return (
    <Frame data-screen-only>
      <summary>Syntax and fields</summary>
      <Stack $gap={3}>
        <Grid as="dl" $min="19rem" $gap={3}>
          {Object.entries(EXAMPLES).map(([query, meaning]) => (
            <div key={query}>
              <dt>
                <Link to={links.search(query)}>
                  <Mono>{query}</Mono>
                </Link>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </Grid>
        <Eyebrow style={{ marginTop: '0.5rem' }}>Fields</Eyebrow>
        <Grid as="dl" $min="19rem" $gap={3}>
          {Object.entries(SEARCH_FIELDS).map(([name, { means, example }]) => (
            <div key={name}>
              <dt>
                <Mono>
                  <b>{name}:</b>
                  {example}
                </Mono>
              </dt>
              <dd>{means}</dd>
            </div>
          ))}
        </Grid>
      </Stack>
    </Frame>
  );
}
