import { Button, Mono, Notice, revealInvisible, Stack } from '@phishdown/sdk';
import { Link2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Choice = styled(Button)`
  justify-content: flex-start;
  padding-block: 0.5rem;
  text-align: left;
`;

interface LinkChoiceProps {
  links: string[];
  onChoose: (link: string) => void;
}

/** A scam often names the real site beside its own, so a guess could call the message clean. */
export function LinkChoice({ links, onChoose }: LinkChoiceProps): ReactElement {
  return (
    <Notice role="alert" tone="accent" icon={Link2} title={`This text has ${links.length} links`}>
      <Stack $gap={2}>
        <p>Choose which to scan. Start with the one that you were asked to open.</p>
        {links.map((link) => (
          <Choice key={link} type="button" onClick={() => onChoose(link)}>
            <Mono>{revealInvisible(link)}</Mono>
          </Choice>
        ))}
      </Stack>
    </Notice>
  );
}
