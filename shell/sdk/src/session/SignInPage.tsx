import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { usePageTitle } from '../host/context';
import { links } from '../links';
import { TeamOnly } from './TeamOnly';

/** It leads to the home page, which every role may use. */
export function SignInPage(): ReactElement {
  usePageTitle('Sign In');
  return (
    <>
      <meta name="robots" content="noindex" />
      <TeamOnly role="scanner">
        <Navigate replace to={links.home} />
      </TeamOnly>
    </>
  );
}
