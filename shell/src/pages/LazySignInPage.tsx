import { lazy, type ReactElement } from 'react';
import { OnDemand } from '../team/OnDemand';

const SignInPage = lazy(() => import('../team/sign-in-page'));

export function LazySignInPage(): ReactElement {
  return (
    <OnDemand name="The sign-in page">
      <SignInPage />
    </OnDemand>
  );
}
