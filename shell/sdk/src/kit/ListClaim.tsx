import type { ListMatch } from '@phishdown/contract';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { formatDateTime } from '../dates';
import { links } from '../links';
import { Fact, Facts } from './Facts';
import { Mono, Untrusted } from './text';

/** What one list says of one entry. */
export function ListClaim({ match }: { match: ListMatch }): ReactElement {
  return (
    <Facts style={{ gridTemplateColumns: 'auto minmax(0, 1fr)' }}>
      <Fact label="Source">
        <Untrusted as="strong">{match.source}</Untrusted>
      </Fact>
      <Fact label="Listed">{formatDateTime(match.listedAt)}</Fact>
      <Fact label="Covers">
        <Mono>{match.entry}</Mono>
        {match.scope === 'host' && ' and its subdomains'}
      </Fact>
      <Fact label="Evidence">
        <Untrusted>{match.evidence}</Untrusted>
      </Fact>
      {match.scanId !== null && (
        <Fact label="Report">
          <Link to={links.scan({ id: match.scanId })}>Scan #{match.scanId}</Link>
        </Fact>
      )}
    </Facts>
  );
}
