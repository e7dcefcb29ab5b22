import type { ReactElement } from 'react';
import { useSettled } from '../settled';
import { VisuallyHidden } from './text';

/** Screen readers skip a live region that is already filled when it appears. */
const FILL_DELAY_MS = 150;

/** Speaks its text through a screen reader, on arrival and whenever the text changes. */
export function Announcement({ text }: { text: string }): ReactElement {
  const spoken = useSettled(text, FILL_DELAY_MS, '');
  return <VisuallyHidden role="status">{spoken}</VisuallyHidden>;
}
