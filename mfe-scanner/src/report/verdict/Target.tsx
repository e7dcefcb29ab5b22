import type { Scan } from '@phishdown/contract';
import {
  Address,
  Button,
  color,
  ExternalLink,
  Eyebrow,
  Muted,
  Row,
  Untrusted,
  useHost,
} from '@phishdown/sdk';
import { Flag } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { unwrappedFrom } from '../../unwrapped-from';
import { urlscanReportUrl } from '../urlscan';

const Frame = styled(Row)`
  padding: 1.125rem clamp(1rem, 3vw, 2rem);
  border-top: 1px solid ${color.line};
  background: ${color.surface};
  dl {
    display: flex;
    flex: 1 1 24rem;
    flex-wrap: wrap;
    gap: 0.75rem 2.5rem;
    min-width: 0;
  }
`;

/** Where they wrap, on a phone, each row is filled. */
const Actions = styled(Row)`
  > * {
    flex-grow: 1;
  }
`;

function Item({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div style={{ minWidth: 0 }}>
      <Eyebrow as="dt">{label}</Eyebrow>
      <dd>{children}</dd>
    </div>
  );
}

export function Target({ scan, onTakedown }: { scan: Scan; onTakedown: () => void }): ReactElement {
  // A link to an app ends a chain, but it serves no page and has no host.
  const appLink = scan.redirects.find(({ opens }) => opens);
  const pages = scan.redirects.filter(({ opens }) => !opens);
  const judged = pages.at(scan.judgedHop ?? -1) ?? pages.at(-1);
  const title = scan.domainInfo?.pageTitle;
  const urlscan = urlscanReportUrl(scan);
  const { requestAppeal } = useHost();
  const isAccused = scan.verdict === 'malicious' || scan.verdict === 'suspicious';
  return (
    <Frame $gap={4}>
      <dl>
        <Item label="Target URL">
          <Address url={scan.url} host={scan.host} />
          {scan.wrappers.length > 0 && <Muted>{unwrappedFrom(scan.wrappers)}</Muted>}
        </Item>
        {judged && judged.host.name !== scan.host.name && (
          <Item label="Leads to">
            <Address url={judged.url} host={judged.host} />
          </Item>
        )}
        {appLink && (
          <Item label={`Opens ${appLink.opens}`}>
            <Address url={appLink.url} />
          </Item>
        )}
        {title && (
          <Item label="Page Title">
            <Untrusted>{title}</Untrusted>
          </Item>
        )}
      </dl>
      <Actions data-screen-only>
        {urlscan && (
          <Button as={ExternalLink} href={urlscan}>
            View urlscan.io Report
          </Button>
        )}
        {isAccused && (
          <Button
            aria-haspopup="dialog"
            // The verdict is on the hop that served the page, not on a shortener before it.
            onClick={() => requestAppeal({ url: judged?.url ?? scan.url })}
          >
            Is this your site? Appeal
          </Button>
        )}
        <Button
          $variant={scan.verdict === 'malicious' ? 'danger' : 'secondary'}
          onClick={onTakedown}
        >
          <Flag size={16} /> Request Takedown
        </Button>
      </Actions>
    </Frame>
  );
}
