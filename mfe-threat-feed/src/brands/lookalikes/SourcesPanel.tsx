import { WATCH_LIMITS, type BrandWatch, type NameFile } from '@phishdown/contract';
import {
  Badge,
  Fact,
  Facts,
  formatAge,
  formatCount,
  formatNumber,
  Mono,
  Panel,
  Untrusted,
  useHost,
} from '@phishdown/sdk';
import { RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMatchNames } from '../../api/lookalikes';
import { FileButton } from '../FileButton';
import { useFailureToast } from '../forms';

function StreamState({ stream }: Pick<BrandWatch, 'stream'>): ReactElement {
  if (!stream)
    return (
      <>
        Off. Set <Mono>NAME_STREAM_URL</Mono> to follow new certificates.
      </>
    );
  if (!stream.isConnected)
    return (
      <>
        <Badge $tone="yellow">Not connected</Badge> <Untrusted>{stream.problem}</Untrusted>
      </>
    );
  const { behindSeconds, namesRead, namesDropped } = stream;
  return (
    <>
      <Badge $tone="green">Connected</Badge>{' '}
      {behindSeconds ? `${formatCount(behindSeconds, 'second')} behind` : 'Up to date'},{' '}
      {formatCount(namesRead, 'name')} read
      {namesDropped > 0 && `, ${formatNumber(namesDropped)} dropped`}
    </>
  );
}

interface SourcesPanelProps {
  brandId: number;
  watch: BrandWatch;
  now: number;
}

export function SourcesPanel({ brandId, watch, now }: SourcesPanelProps): ReactElement {
  const { sweep, stream, budget } = watch;
  const { mutate, isPending } = useMatchNames(brandId);
  const { toast } = useHost();
  const failing = useFailureToast();
  const onSuccess = ({ names, matches, added }: NameFile): void =>
    toast({
      title: `Read ${formatCount(names, 'name')}`,
      description: `Found ${formatCount(matches, 'look-alike')} of your brands, ${formatNumber(added)} of them new.`,
    });
  const upload = (
    <FileButton
      label="Match a File of Names"
      mostMb={WATCH_LIMITS.fileMb}
      isPending={isPending}
      onFile={(file) => mutate(file, { ...failing('The file was not read'), onSuccess })}
    />
  );
  return (
    <Panel icon={RadioTower} title="Sources" aside={upload}>
      <Facts>
        <Fact label="Daily sweep">
          {sweep.finishedAt ? `Finished ${formatAge(sweep.finishedAt, now)}` : 'Not finished yet'}
        </Fact>
        <Fact label="Certificate stream">
          <StreamState stream={stream} />
        </Fact>
        <Fact label="Scans left today">
          {formatNumber(budget.left)} of {formatNumber(budget.dailyScans)}, for all brands
        </Fact>
      </Facts>
    </Panel>
  );
}
