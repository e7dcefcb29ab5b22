export { FoundLinks } from './FoundLinks';
export { read } from './read';
