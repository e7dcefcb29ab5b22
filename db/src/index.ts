export type { Knex } from 'knex';
export * from './connect';
export * from './listen';
export * from './migrate';
export type * from './rows';
