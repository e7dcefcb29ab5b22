export type { Knex } from 'knex';
export * from './connect';
export * from './listen';
export * from './locks';
export * from './migrate';
export type * from './rows';
export type * from './takedown-rows';
