import { CLONING_RULES } from './cloning';
import { DISGUISE_RULES } from './disguise';
import { DRAINER_RULES } from './drainers';
import { EVASION_RULES } from './evasion';
import { EXFILTRATION_RULES } from './exfiltration';
import { FAKE_UPDATE_RULES } from './fake-update';
import { FORM_SERVICE_RULES } from './form-services';
import { HARVESTING_RULES } from './harvesting';
import { HOSTING_RULES } from './hosting';
import { IMPERSONATION_RULES } from './impersonation';
import { LIKENESS_RULES } from './likeness';
import { NAME_RULES } from './names';
import { PICTURE_RULES } from './pictures';
import { PRETEXT_RULES } from './pretexts';
import { SUPPORT_SCAM_RULES } from './support-scam';

/** These need nothing but the URL. */
export const ADDRESS_RULES = [...DISGUISE_RULES, ...NAME_RULES];

export const ALL_RULES = [
  ...ADDRESS_RULES,
  ...IMPERSONATION_RULES,
  ...LIKENESS_RULES,
  ...CLONING_RULES,
  ...HARVESTING_RULES,
  ...PRETEXT_RULES,
  ...SUPPORT_SCAM_RULES,
  ...FAKE_UPDATE_RULES,
  ...FORM_SERVICE_RULES,
  ...PICTURE_RULES,
  ...DRAINER_RULES,
  ...EXFILTRATION_RULES,
  ...EVASION_RULES,
  ...HOSTING_RULES,
];
