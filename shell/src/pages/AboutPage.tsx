import { BackToScanner, links, StateView, useHost, usePageTitle } from '@phishdown/sdk';
import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export default function AboutPage(): ReactElement {
  usePageTitle('About');
  const title = `About ${useHost().config.brandTitle}`;
  return (
    <StateView level={1} icon={Compass} title={title} actions={<BackToScanner />}>
      <p>
        Paste a link that you do not trust. We open it for you, and tell you whether it is phishing
        and why. You need no account.
      </p>
      <p>
        If it is a scam, ask for a takedown and{' '}
        <Link to={links.reportLookup}>track your report</Link>. Known malicious domains are in the{' '}
        <Link to={links.threatFeed}>threat feed</Link>, where an owner can also appeal.
      </p>
    </StateView>
  );
}
