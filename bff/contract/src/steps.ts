import * as z from 'zod/mini';
import { replyEnum } from './common';

/** `move` is a mouse movement or a touch, and `email` is typing a made-up address and going on. */
export const STEP_ACTIONS = ['tick', 'press', 'email', 'move', 'scroll'] as const;

/** One thing that the scanner did to pass a gate. */
export const stepSchema = z.object({
  action: replyEnum(STEP_ACTIONS),
  /** The words on the control, if there was one. */
  label: z.nullable(z.string()),
  /** The gate's address. */
  url: z.string(),
  /** The gate as it stood before the step. */
  screenshotUrl: z.nullable(z.string()),
});
export type Step = z.infer<typeof stepSchema>;

/** The cause of a scan that stopped at a gate because its link holds a token. `mayUseLink` lets a new scan go on. */
export const PRIVATE_GATE = 'private_gate';

/** The causes of a scan that ended at a gate. */
export const GATE_CAUSES: readonly string[] = ['gate', PRIVATE_GATE];
