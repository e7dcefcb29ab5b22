import { maskSecrets } from '../../platform/address/secrets';
import { addressFrom } from '../address';
import type { Rule } from '../rule';
import type { Subject } from '../subject';

/** Where the secrets that a page collects are sent. */
export const EXFILTRATION_RULES: Rule<Subject>[] = [
  {
    id: 'form-posts-elsewhere',
    group: 'exfiltration',
    test({ secretForms, address, claim }) {
      for (const { action } of secretForms) {
        const to = action ? addressFrom(action, address.url.href) : null;
        if (!to || to.site === address.site || to.label === address.label || to.owners.length > 0)
          continue;
        return {
          points: claim || to.isIp ? 20 : 10,
          description: `What is typed into the form goes to another site, ${to.host}.`,
          evidence: `form action ${maskSecrets(to.url.href)}`,
        };
      }
      return null;
    },
  },
];
