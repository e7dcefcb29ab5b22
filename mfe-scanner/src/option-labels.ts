import type { ReferrerChoice, UserAgentChoice, Visibility } from '@phishdown/contract';

export const USER_AGENT_LABELS: Record<UserAgentChoice, string> = {
  random: 'Random Agent Rotation',
  desktop: 'Desktop',
  mobile: 'Mobile',
};

export const REFERRER_LABELS: Record<ReferrerChoice, string> = {
  none: 'Direct Access',
  google: 'Google',
  twitter: 'Twitter',
};

export const VISIBILITY_LABELS: Record<Visibility, string> = {
  public: 'Public',
  private: 'Private',
};
