import type { FieldKind } from '@phishdown/contract';
import type { Field } from '../../capture/page/types';
import type { Rule } from '../rule';
import type { Subject } from '../subject';

export const SECRET_NAMES: Partial<Record<FieldKind, string>> = {
  password: 'a password',
  card: 'card details',
  seed: "a wallet's recovery phrase",
  otp: 'a one-time code',
  identity: 'an identity or account number',
};

function quote({ name, prompt }: Field): string {
  return `field "${prompt || name || 'without a name'}"`;
}

/** Honest sites ask for most of these too, so alone they weigh little; under a borrowed name, more. */
function fieldRule(
  id: string,
  kind: FieldKind,
  points: { alone: number; branded: number },
  warning = '',
): Rule<Subject> {
  return {
    id,
    group: 'harvesting',
    test({ secrets, claim, imitation }) {
      const field = secrets.find((secret) => secret.kind === kind);
      if (!field) return null;
      return {
        points: (claim ?? imitation) ? points.branded : points.alone,
        description: `The page asks for ${SECRET_NAMES[kind]}${warning}.`,
        evidence: quote(field),
      };
    },
  };
}

export const HARVESTING_RULES: Rule<Subject>[] = [
  fieldRule(
    'seed-phrase-form',
    'seed',
    { alone: 55, branded: 55 },
    ', which gives whoever has it all the funds',
  ),
  fieldRule('card-form', 'card', { alone: 6, branded: 20 }),
  fieldRule('password-form', 'password', { alone: 3, branded: 15 }),
  fieldRule('one-time-code-form', 'otp', { alone: 2, branded: 15 }),
  fieldRule('identity-form', 'identity', { alone: 3, branded: 15 }),
];
