import { linksIn } from '@phishdown/contract';
import {
  Button,
  Card,
  color,
  Field,
  links,
  media,
  Muted,
  Notice,
  shadow,
  Spinner,
  toneTint,
  type RemoteProps,
} from '@phishdown/sdk';
import { CircleAlert, ScanSearch } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement, type SyntheticEvent } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { useScannerInfo } from '../api/scanner-info';
import { useStartScan } from '../api/start-scan';
import { Examples } from './Examples';
import { Fields } from './Fields';
import { useFileDrop } from './file-drop';
import { FormFooter } from './FormFooter';
import { Hero } from './Hero';
import { useKeptOptions } from './kept-options';
import { holdsManyLinks } from './material';
import { OptionFields } from './OptionFields';
import { useReading } from './reading';
import { ReadingStatus } from './ReadingStatus';
import { UrlBox } from './UrlBox';

const Frame = styled(Card)`
  position: relative;
  overflow: hidden;
  box-shadow: ${shadow.float};
`;

const DropHint = styled.p`
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  border: 2px dashed ${color.accent};
  border-radius: inherit;
  background: ${toneTint('accent')};
  font-weight: 600;
  pointer-events: none;
`;

const UrlRow = styled.div`
  display: grid;
  gap: 0.75rem;
  ${media.tablet} {
    grid-template-columns: minmax(0, 1fr) 15rem;
  }
`;

export function ScanForm({
  onUrlChange,
  onScanStart,
}: RemoteProps['scanner/ScanForm']): ReactElement {
  const [request, setRequest] = useKeptOptions();
  const info = useScannerInfo();
  const locations = info.data?.locations ?? [];
  // The default is not sent, and a kept choice may no longer be on offer.
  const location = locations.slice(1).find((place) => place === request.location);
  const options = { ...request, location };
  const { start, isStarting, refusal: lastRefusal } = useStartScan(onScanStart);
  const reading = useReading();
  const isFileHeldOver = useFileDrop((files) => reading.mutate({ kind: 'files', files }));
  const input = useRef<HTMLInputElement>(null);
  const errorId = useId();
  const refusal = reading.isIdle ? lastRefusal : null;

  // The button lost focus while it was disabled, and a refusal is mended in this field.
  const isRefused = refusal !== null;
  useEffect(() => {
    if (isRefused) input.current?.focus();
  }, [isRefused]);

  // The field comes back in the place of the button that was pressed.
  const isChoosing = reading.isSuccess;
  const wasChoosing = useRef(false);
  useEffect(() => {
    if (wasChoosing.current) input.current?.focus();
    wasChoosing.current = isChoosing;
  }, [isChoosing]);

  function setUrl(url: string): void {
    setRequest({ ...request, url });
    reading.reset();
    onUrlChange(url);
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    // A scam often names the real site beside its own, so a guess could call the message clean.
    if (holdsManyLinks(request.url)) reading.mutate({ kind: 'text', text: request.url });
    else scan(linksIn(request.url)[0]);
  }

  function scan(url: string): void {
    setUrl(url);
    start({ ...options, url });
  }

  return (
    <Hero>
      <Frame>
        {reading.isSuccess ? (
          <reading.data.View
            key={reading.submittedAt}
            findings={reading.data.findings}
            formOptions={options}
            locations={locations}
            credits={info.data?.credits}
            onOptionsChange={setRequest}
            onScanStart={onScanStart}
            onClose={reading.reset}
          />
        ) : (
          <form noValidate onSubmit={submit}>
            <Fields>
              <Field label="Target URL" hint="Or paste or drop a mail, a QR code or a list.">
                {(id, hintId) => (
                  <UrlRow>
                    <UrlBox
                      id={id}
                      ref={input}
                      aria-invalid={refusal?.isInvalidUrl}
                      aria-describedby={refusal ? errorId : hintId}
                      value={request.url}
                      onText={setUrl}
                      onMaterial={reading.mutate}
                    />
                    <Button
                      type="submit"
                      $variant="primary"
                      $size="lg"
                      disabled={isStarting || reading.isPending}
                    >
                      {isStarting ? <Spinner /> : <ScanSearch size={19} />}
                      {isStarting ? 'Starting...' : 'Initiate Security Scan'}
                    </Button>
                  </UrlRow>
                )}
              </Field>
              <ReadingStatus reading={reading} />
              {refusal && (
                <Notice
                  id={errorId}
                  role="alert"
                  tone="red"
                  icon={CircleAlert}
                  title={refusal.isInvalidUrl ? 'Please enter a valid URL.' : refusal.message}
                >
                  {refusal.isInvalidUrl && refusal.message}
                </Notice>
              )}
              <OptionFields options={options} locations={locations} onChange={setRequest} />
            </Fields>
            <FormFooter credits={info.data?.credits} visibility={request.visibility} />
          </form>
        )}
        {isFileHeldOver && <DropHint>Drop the file to see its links</DropHint>}
      </Frame>
      <Muted style={{ textAlign: 'center' }}>
        Already asked for a takedown? <Link to={links.reportLookup}>Follow it by its ID</Link>
      </Muted>
      <Examples
        examples={info.data?.examples ?? []}
        isLoading={info.isPending}
        disabled={isStarting}
        onChoose={scan}
      />
    </Hero>
  );
}
