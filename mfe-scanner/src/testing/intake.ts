import { hostOf } from './fixtures';

/** A clipboard's or a drop's content. */
export const transferOf = ({ text = '', html = '', files = [] }) => ({
  files,
  types: files.length > 0 ? ['Files'] : ['text/plain'],
  getData: (type) => (type === 'text/html' ? html : text),
});

/** jsdom's own files cannot be read. */
export const fileOf = (name, changes = {}) => ({
  name,
  size: 100,
  arrayBuffer: async () => `bytes of ${name}`,
  ...changes,
});

export const linkTo = (name, changes = {}) => ({
  url: `https://${name}/`,
  host: hostOf(name),
  isSchemeAssumed: false,
  foundIn: ['Mail body'],
  text: null,
  namedSite: null,
  wrappers: [],
  holdsSecret: false,
  isSelected: true,
  whyNotSelected: null,
  ...changes,
});
