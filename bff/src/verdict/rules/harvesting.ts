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

const SHORT_PAGE = 2500;
const THREAT =
  /(?:account|mailbox|card|access|wallet) (?:has been|will be|was|is) (?:temporarily |permanently )?(?:suspended|limited|restricted|deactivated|disabled|closed|on hold)|(?:verify|confirm|update|restore|respond|log in)[^.]{0,50} within \d+ hours|unusual (?:sign-in|login) activity|mailbox is (?:almost )?full|to avoid (?:suspension|closure|deactivation)|(?:sign in|log ?in|verify|password)[^.]{0,40} to (?:view|download) (?:the |this |your )?(?:shared |secured? )?(?:document|invoice)|konto wurde (?:vorübergehend )?(?:gesperrt|eingeschränkt)|compte a été (?:suspendu|bloqué|restreint)|cuenta ha sido (?:suspendida|bloqueada)|conta foi (?:suspensa|bloqueada)/i;

function quote({ name, prompt }: Field): string {
  return prompt || name ? `field "${prompt || name}"` : 'a field with no name';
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
  {
    id: 'threatens-the-visitor',
    group: 'harvesting',
    test({ page, secrets }) {
      const threat =
        page && secrets.length > 0 && page.text.length < SHORT_PAGE
          ? THREAT.exec(page.text)?.[0]
          : undefined;
      if (!threat) return null;
      return {
        points: 15,
        description: 'The page presses the visitor to act with a threat or a deadline.',
        evidence: `text "${threat}"`,
      };
    },
  },
];
