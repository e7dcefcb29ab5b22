import type { Credits, Visibility } from '@phishdown/contract';
import { color, fontSize, formatNumber, media, Meter, Stack, useSession } from '@phishdown/sdk';
import { Eye, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const VISIBILITY_HINTS = {
  public: { Icon: Eye, text: 'Anyone can read the report of a public scan.' },
  private: { Icon: Lock, text: 'Only people who have its link can read a private report.' },
  team: {
    Icon: Lock,
    text: 'Only your team and people who have its link can read a private report.',
  },
};

const Frame = styled.div`
  display: grid;
  align-items: center;
  gap: 1rem;
  padding: 1rem clamp(1rem, 3vw, 1.75rem);
  border-top: 1px solid ${color.line};
  background: ${color.inset};
  color: ${color.muted};
  font-size: ${fontSize.sm};
  > p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  ${media.tablet} {
    grid-template-columns: minmax(0, 1fr) 14rem;
  }
`;

const CreditsPanel = styled(Stack)`
  font-size: ${fontSize.xs};
  /* Each line has its room before the credits arrive. */
  > span {
    min-height: 1lh;
  }
  b {
    margin-left: 0.25rem;
    color: ${color.text};
    font-weight: 600;
  }
`;

function balanceOf({ isUnlimited, remaining, limit }: Credits): string {
  return isUnlimited ? 'Unlimited' : `${formatNumber(remaining)} / ${formatNumber(limit)}`;
}

function renewalOf({ isUnlimited, resetsAt }: Credits): string {
  if (isUnlimited) return 'Your key has no daily quota';
  return `Resets at ${new Date(resetsAt).toISOString().slice(11, 19)} UTC`;
}

interface FormFooterProps {
  /** Undefined while they load, and when they could not be loaded. */
  credits?: Credits;
  visibility: Visibility;
}

export function FormFooter({ credits, visibility }: FormFooterProps): ReactElement {
  const { member } = useSession();
  const { Icon, text } = VISIBILITY_HINTS[member && visibility === 'private' ? 'team' : visibility];
  return (
    <Frame>
      <p>
        <Icon size={16} /> {text}
      </p>
      <CreditsPanel $gap={1.5} role="group" aria-label="Scan Credits">
        <span>
          Scan Credits <b>{credits ? balanceOf(credits) : '–'}</b>
        </span>
        <Meter
          label="Credits left"
          percent={credits?.limit ? (credits.remaining / credits.limit) * 100 : 0}
        />
        <span>{credits && renewalOf(credits)}</span>
      </CreditsPanel>
    </Frame>
  );
}
