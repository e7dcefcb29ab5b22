import { links, withAccessKey } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

interface TrackingLinkProps {
  reportId: string;
  /** A private scan's key opens its report too. */
  accessKey: string | undefined;
}

export function TrackingLink({ reportId, accessKey }: TrackingLinkProps): ReactElement {
  return (
    <Link to={withAccessKey(links.report(reportId), accessKey)} aria-label={`Track ${reportId}`}>
      {reportId}
    </Link>
  );
}
