import type { Scan } from '@phishdown/contract';
import { media, PageLayout, Stack, useHost, usePageTitle, type ScanRef } from '@phishdown/sdk';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { ToolsGrid } from '../tools/ToolsGrid';
import { Toolbar } from './actions/Toolbar';
import { VisitRecord } from './record/VisitRecord';
import { AnalystTools } from './review/AnalystTools';
import { CampaignNotice } from './sections/CampaignNotice';
import { Certificate } from './sections/Certificate';
import { ContactedHosts } from './sections/ContactedHosts';
import { CopyAndOriginal } from './sections/CopyAndOriginal';
import { DnsRecords } from './sections/DnsRecords';
import { DomainInformation } from './sections/DomainInformation';
import { DownloadDetails } from './sections/DownloadDetails';
import { Findings } from './sections/Findings';
import { GoOnOffer } from './sections/GoOnOffer';
import { Headers } from './sections/Headers';
import { HostingCards } from './sections/HostingCards';
import { ListBanner } from './sections/ListBanner';
import { ListingChange } from './sections/ListingChange';
import { MalwareCheck } from './sections/MalwareCheck';
import { Notices } from './sections/Notices';
import { Ownership } from './sections/Ownership';
import { PictureContents } from './sections/PictureContents';
import { RelatedScans } from './sections/RelatedScans';
import { ScanInformation } from './sections/ScanInformation';
import { Screenshot } from './sections/Screenshot';
import { Sources } from './sections/Sources';
import { Steps } from './sections/Steps';
import { Views } from './sections/Views';
import { VerdictCard } from './verdict/VerdictCard';
import { wordingOf } from './verdict/wording';
import { unseenElsewhere } from './visitors';

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.25rem;
  ${media.desktop} {
    grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
  }
`;

/** Stays in sight beside a long list of findings, instead of stretching to its height. */
const Alongside = styled.div`
  ${media.desktop} {
    position: sticky;
    top: 5.5rem;
    align-self: start;
  }
`;

interface ReportProps {
  scan: Scan;
  scanRef: ScanRef;
  warning: ReactNode;
}

export function ThreatReport({ scan, scanRef, warning }: ReportProps): ReactElement {
  // Never the scanned page's own title, which would lend us the name of the brand it imitates.
  usePageTitle(`${wordingOf(scan).pill} · Scan #${scan.id}`);
  const host = useHost();
  const requestTakedown = (): void =>
    host.requestTakedown({ scan: scanRef, url: scan.url, isPrivate: scan.visibility !== 'public' });
  const { capture, domainInfo, virusTotalData } = scan;
  const viewsDiffer = scan.cloaking.viewsDiffer || unseenElsewhere(scan).length > 0;
  // Then what the code holds is the reader's next step, and comes before the analysis.
  const isOnlyQrCode = scan.cause?.code === 'qr_code';
  const isCleared = scan.review?.verdict === 'clean';
  const pictureContents = capture && <PictureContents scan={scan} capture={capture} />;

  return (
    <PageLayout>
      <Toolbar scan={scan} scanRef={scanRef} />
      <ListingChange scan={scan} />
      <VerdictCard scan={scan} onTakedown={requestTakedown} />
      <AnalystTools scan={scan} scanRef={scanRef} />
      {domainInfo?.isInPhishingList && !scan.listingChange && !isCleared && (
        <ListBanner lists={domainInfo.phishingLists} onTakedown={requestTakedown} />
      )}
      {scan.campaignId !== null && !isCleared && <CampaignNotice id={scan.campaignId} />}
      {warning}
      <GoOnOffer scan={scan} />
      <Notices scan={scan} hasKey={Boolean(scanRef.accessKey)} />
      {scan.original && !isCleared && <CopyAndOriginal scan={scan} original={scan.original} />}
      {capture?.download && <DownloadDetails download={capture.download} />}
      {isOnlyQrCode && pictureContents}
      {scan.steps.length > 0 && <Steps scan={scan} />}
      <Columns>
        <Findings scan={scan} />
        <Alongside>
          <Screenshot scan={scan} />
        </Alongside>
      </Columns>
      {!isOnlyQrCode && pictureContents}
      {viewsDiffer && <Views cloaking={scan.cloaking} />}
      {domainInfo && <HostingCards info={domainInfo} />}
      <RelatedScans scan={scan} scanRef={scanRef} />
      <VisitRecord scan={scan} accessKey={scanRef.accessKey} />
      <Columns>
        <Stack $gap={5}>
          {virusTotalData && <MalwareCheck data={virusTotalData} />}
          {capture && <ContactedHosts hosts={capture.contactedHosts} />}
          {capture && <Headers capture={capture} />}
          {domainInfo && <DnsRecords records={domainInfo.dnsRecords} />}
          <Sources sources={scan.sources} />
        </Stack>
        <Stack $gap={5}>
          {domainInfo && <DomainInformation info={domainInfo} />}
          {domainInfo && <Ownership info={domainInfo} />}
          {domainInfo && <Certificate certificate={domainInfo.sslInfo} />}
          <ScanInformation scan={scan} />
        </Stack>
      </Columns>
      <div style={{ marginTop: '2rem' }} data-screen-only>
        <ToolsGrid hostname={scan.host.name} />
      </div>
    </PageLayout>
  );
}
