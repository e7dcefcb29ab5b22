import { fontSize, LoadingOrFailure, Mono, Muted, revealInvisible } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { useSourceText } from '../../../api/record';
import { TextBox } from '../../sections/TextBox';
import { Paged } from '../../../table/Paged';

/** In characters. Laying out megabytes of wrapped text at once would freeze the tab. */
const PART_LENGTH = 50_000;

const Code = styled(Mono)`
  display: block;
  font-size: ${fontSize.xs};
  white-space: pre-wrap;
  word-break: break-all;
  tab-size: 2;
`;

export function SourceText({ path }: { path: string }): ReactElement {
  const { data: text, error, refetch } = useSourceText(path);
  if (text === undefined) {
    return (
      <LoadingOrFailure title="The Source Could Not Be Loaded" error={error} onRetry={refetch} />
    );
  }
  if (text === '') return <Muted>This file is empty.</Muted>;
  return (
    <Paged total={text.length} size={PART_LENGTH} noun="characters">
      {(start, end) => (
        // The key scrolls each part to its top.
        <TextBox key={start} aria-label="Source text" $maxHeight="28rem">
          <Code translate="no">{revealInvisible(text.slice(start, end))}</Code>
        </TextBox>
      )}
    </Paged>
  );
}
