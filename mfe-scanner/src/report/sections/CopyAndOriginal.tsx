import type { Original, Scan } from '@phishdown/contract';
import { Eyebrow, media, Mono, Panel, Row, Stack, Untrusted, useApi } from '@phishdown/sdk';
import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Picture } from './Picture';

const Pair = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.25rem;
  ${media.tablet} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

const Logo = styled.img`
  max-width: 6rem;
  max-height: 1.75rem;
`;

export function CopyAndOriginal({
  scan,
  original,
}: {
  scan: Scan;
  original: Original;
}): ReactElement {
  const api = useApi();
  const { brand, host, screenshotUrl, logoUrl } = original;
  const scannedHost = scan.redirects.at(scan.judgedHop ?? -1)?.host.name || scan.host.name;
  const aside = (
    <Row $gap={2}>
      {logoUrl && <Logo src={api.url(logoUrl)} alt="" />}
      <Untrusted>{brand}</Untrusted>
    </Row>
  );
  return (
    <Panel icon={Copy} title="The Copy Beside the Original" aside={aside}>
      <Pair>
        <Stack $gap={2}>
          <Eyebrow>The scanned page</Eyebrow>
          <Picture
            source={scan.screenshotUrl && api.url(scan.screenshotUrl)}
            alt="The scanned page"
            openLabel="Open the copy at full size"
            isPhone={scan.capture?.device === 'mobile'}
          />
          <Mono>{scannedHost}</Mono>
        </Stack>
        <Stack $gap={2}>
          <Eyebrow>The real page</Eyebrow>
          <Picture
            source={screenshotUrl && api.url(screenshotUrl)}
            alt={`The real page of ${brand}`}
            openLabel="Open the original at full size"
            isPhone={false}
          />
          <Mono>{host}</Mono>
        </Stack>
      </Pair>
    </Panel>
  );
}
