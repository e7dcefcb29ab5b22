import type { Scan } from '@phishdown/contract';
import { Notice, Untrusted, useSession } from '@phishdown/sdk';
import { Hourglass, Info, Lock, MonitorOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { listOf } from '../list-of';

function whoCanOpen(hasKey: boolean, isMember: boolean): string {
  if (!hasKey) return 'Only your team can open the report, after signing in.';
  return isMember
    ? 'This page’s link opens the report. If your team made the scan, its analysts can find it too.'
    : 'Only this page’s link opens the report, so keep it if you want to come back.';
}

/** What a reader must know about how this scan was made. */
export function Notices({ scan, hasKey }: { scan: Scan; hasKey: boolean }): ReactElement {
  const isMember = Boolean(useSession().member);
  const notes = scan.capture?.notes ?? [];
  const running = scan.sources
    .filter(({ outcome }) => outcome === 'running')
    .map(({ name }) => name);
  return (
    <>
      {running.length > 0 && (
        <Notice
          icon={Hourglass}
          tone="blue"
          role="status"
          title={`Still waiting for ${listOf(running)}`}
        >
          This report updates itself, and its score may still rise.
        </Notice>
      )}
      {scan.visibility === 'private' && (
        <Notice icon={Lock} tone="accent" title="Private scan">
          {scan.privateReason} {whoCanOpen(hasKey, isMember)} It enters no feed and is not sent to
          urlscan.io or VirusTotal.
        </Notice>
      )}
      {scan.capture?.method === 'http' && (
        <Notice icon={MonitorOff} title="Captured without a browser">
          No browser was available, so only the page’s HTML was read. No script ran and there is no
          screenshot, so a page that builds itself with scripts may hide more.
        </Notice>
      )}
      {notes.length > 0 && (
        <Notice icon={Info} title="Notes on this capture">
          {notes.map((note, index) => (
            <p key={index}>
              <Untrusted>{note}</Untrusted>
            </p>
          ))}
        </Notice>
      )}
    </>
  );
}
