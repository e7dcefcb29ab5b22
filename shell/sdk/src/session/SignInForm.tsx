import { TimerOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { ApiError, hasStatus } from '../api/client';
import type { ToastMessage } from '../host/interface';
import { TextField } from '../kit/Field';
import { Form } from '../kit/Form';
import { Heading } from '../kit/Heading';
import { PaddedCard, PageLayout, Stack } from '../kit/layout';
import { Notice } from '../kit/Notice';
import { Mono } from '../kit/text';
import { focusPage } from './focus';
import { useSignIn } from './sign-in';

const Frame = styled(PaddedCard)`
  width: min(100%, 28rem);
  margin: clamp(1rem, 10vh, 6rem) auto 0;
`;

const Command = styled(Mono)`
  white-space: nowrap;
`;

function explain(error: Error): ToastMessage {
  if (hasStatus(error, 401)) {
    return { title: 'Wrong token or key', description: 'It is mistyped, or has been revoked.' };
  }
  if (error instanceof ApiError && error.status === 429) {
    return { title: 'Too many attempts', description: error.detail };
  }
  return { title: 'Could not sign in', description: error.message };
}

interface SignInFormProps {
  title: string;
  /** Whether a session ended while it was in use. */
  hasLapsed: boolean;
}

/** A whole page. */
export function SignInForm({ title, hasLapsed }: SignInFormProps): ReactElement {
  const [typed, setTyped] = useState('');
  const key = typed.trim();
  const { mutate, error, isIdle, isPending } = useSignIn();
  return (
    <PageLayout>
      <Frame>
        <Stack $gap={5}>
          <Heading level={1} title={title} lead="For the team that runs this site." />
          {hasLapsed && isIdle && (
            <Notice role="alert" tone="yellow" icon={TimerOff} title="Your session has ended">
              Sign in again to go on where you were.
            </Notice>
          )}
          <Form
            submitLabel="Sign In"
            pendingLabel="Checking..."
            canSubmit={key !== ''}
            isPending={isPending}
            failure={error && explain(error)}
            onSubmit={() => mutate(key, { onSuccess: focusPage })}
          >
            <TextField
              label="API Key or Operator Token"
              hint={
                <>
                  Ask an admin for a key. If you run this site,{' '}
                  <Command>npx phishdown token</Command> on the server prints the token.
                </>
              }
              type="password"
              autoComplete="current-password"
              autoFocus={hasLapsed}
              readOnly={isPending}
              value={typed}
              onChange={setTyped}
            />
          </Form>
        </Stack>
      </Frame>
    </PageLayout>
  );
}
