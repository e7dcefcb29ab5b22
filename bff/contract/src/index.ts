export * from './common';
export * from './config';
export * from './report-parts';
export * from './scan';
export * from './scan-request';
export * from './score';
