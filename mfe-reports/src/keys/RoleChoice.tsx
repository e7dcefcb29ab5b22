import { ROLES, type Role } from '@phishdown/contract';
import { Choice, Eyebrow, Muted, Stack } from '@phishdown/sdk';
import { useId, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { ROLE_TEXTS } from './roles';

const Explanation = styled(Muted)`
  padding-left: 1.625rem;
`;

interface RoleChoiceProps {
  value: Role;
  onChange: (role: Role) => void;
}

export function RoleChoice({ value, onChange }: RoleChoiceProps): ReactElement {
  const id = useId();
  return (
    <Stack role="radiogroup" aria-labelledby={id} $gap={2}>
      <Eyebrow id={id}>Role</Eyebrow>
      {ROLES.map((role) => (
        <Stack key={role} $gap={0}>
          <Choice
            type="radio"
            name={id}
            checked={role === value}
            aria-describedby={`${id}-${role}`}
            onChange={() => onChange(role)}
          >
            {ROLE_TEXTS[role].label}
          </Choice>
          <Explanation id={`${id}-${role}`}>{ROLE_TEXTS[role].may}</Explanation>
        </Stack>
      ))}
    </Stack>
  );
}
