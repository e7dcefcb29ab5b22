import { Fact, Facts, Mono, Muted, ShortList } from '@phishdown/sdk';
import type { ReactElement } from 'react';

const SHOWN_AT_FIRST = 8;

interface NamedValuesProps {
  values: { name: string; value: string }[];
  /** Plural. */
  noun: string;
}

/** Pairs of technical text, such as headers or DNS records. */
export function NamedValues({ values, noun }: NamedValuesProps): ReactElement {
  if (values.length === 0) return <Muted>No {noun} were received.</Muted>;
  return (
    <ShortList items={values} limit={SHOWN_AT_FIRST} noun={noun}>
      {(shown) => (
        <Facts>
          {shown.map(({ name, value }, index) => (
            <Fact key={index} label={<Mono>{name}</Mono>}>
              <Mono>{value}</Mono>
            </Fact>
          ))}
        </Facts>
      )}
    </ShortList>
  );
}
