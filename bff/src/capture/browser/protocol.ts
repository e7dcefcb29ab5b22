import type { VisitPlan } from '../profiles';
import type { Traffic } from '../traffic';
import type { Permission, Trace, VisitedPage } from '../types';

export interface VisitOrder {
  id: number;
  plan: VisitPlan;
  /** Names the tab, which has been opened with this proxy. */
  proxyUrl: string;
}

/** Sent as a visit goes, so that what was seen outlives a driver that is killed. */
export interface VisitProgress {
  trace: Trace;
  page?: VisitedPage;
  traffic?: Traffic;
}

export type ToDriver =
  | { type: 'open-tab'; proxyUrl: string }
  | ({ type: 'visit' } & VisitOrder)
  | { type: 'wrap-up' | 'turn'; id: number }
  | { type: 'permission'; id: number; permission: Permission };

export type FromDriver =
  | { type: 'ready'; version: string }
  | { type: 'unavailable'; reason: string }
  | { type: 'usage'; isIdle: boolean }
  | { type: 'await-turn'; id: number }
  | { type: 'may-step'; id: number; url: string }
  | ({ type: 'progress' | 'done'; id: number } & VisitProgress);

export const EXIT_OUT_OF_MEMORY = 70;
