import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Container, Row } from '../kit/layout';
import { Untrusted } from '../kit/text';
import { links } from '../links';
import { SignOutButton } from '../session/SignOutButton';
import { useSession } from '../session/use-session';

/** Stands in for the shell's way in and out. */
export function Account(): ReactElement {
  const { member } = useSession();
  return (
    <Container>
      <Row $justify="flex-end">
        {member ? (
          <>
            <Untrusted>{member.name}</Untrusted>
            <SignOutButton />
          </>
        ) : (
          <Link to={links.signIn}>Sign In</Link>
        )}
      </Row>
    </Container>
  );
}
