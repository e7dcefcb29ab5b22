import type { Campaign } from '@phishdown/contract';
import {
  Button,
  Choice,
  DividedList,
  formatCount,
  formatNumber,
  Muted,
  Panel,
  ShortList,
} from '@phishdown/sdk';
import { Globe, Split } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SplitDialog } from './actions/SplitDialog';
import { SiteRow } from './SiteRow';
import { toggled } from './toggled';

const SHOWN_AT_FIRST = 12;

export function SitesPanel({
  campaign,
  canSplit,
}: {
  campaign: Campaign;
  canSplit: boolean;
}): ReactElement {
  const { sites, siteCount } = campaign;
  const [ticked, setTicked] = useState<string[]>([]);
  const [isSplitting, setSplitting] = useState(false);
  const selected = sites.map(({ domain }) => domain).filter((domain) => ticked.includes(domain));
  const offersSplit = canSplit && siteCount > 1;
  const split = (
    <Button
      $size="sm"
      aria-haspopup="dialog"
      data-screen-only
      disabled={selected.length === 0}
      onClick={() => setSplitting(true)}
    >
      <Split size={15} /> Split Off Selected{selected.length > 0 && ` (${selected.length})`}
    </Button>
  );
  const choiceOf = (domain: string): ReactElement => (
    <Choice
      type="checkbox"
      aria-label={`Select ${domain}`}
      checked={selected.includes(domain)}
      onChange={() => setTicked(toggled(ticked, domain))}
    />
  );
  return (
    <Panel
      icon={Globe}
      title="Sites"
      aside={offersSplit ? split : formatCount(siteCount, 'site')}
      isLong
    >
      <ShortList items={sites} limit={SHOWN_AT_FIRST} noun="sites">
        {(shown) => (
          <DividedList>
            {shown.map((site) => (
              <SiteRow
                key={site.domain}
                site={site}
                choice={offersSplit && choiceOf(site.domain)}
              />
            ))}
          </DividedList>
        )}
      </ShortList>
      {siteCount > sites.length && (
        <Muted>
          This page holds {formatNumber(sites.length)} of the {formatNumber(siteCount)} sites, with
          those that are up first.
        </Muted>
      )}
      {isSplitting && (
        <SplitDialog campaign={campaign} domains={selected} onClose={() => setSplitting(false)} />
      )}
    </Panel>
  );
}
