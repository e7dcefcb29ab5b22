export { backUp } from './back-up';
export { checkBackup } from './read-archive';
export { restore } from './restore';
