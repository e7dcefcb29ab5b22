import { fileOf, transferOf } from '../testing/intake';
import { materialIn } from './material';

const anchor = (href, text) => `<a href="${href}">${text}</a>`;

test.each([
  ['one link', { text: 'bad.example/a' }, undefined],
  ['a link that a mail broke in two', { text: 'https://bad.example/inv=\noice' }, undefined],
  [
    'a link from the address bar',
    { text: 'https://bad.example/?a&b', html: anchor('https://bad.example/?a&amp;b', 'Title') },
    undefined,
  ],
  ['a list', { text: 'a.example\nb.example' }, 'text'],
  ['a mail with one link', { text: 'Dear Ann,\npay at bad.example/a' }, 'text'],
  [
    'a link behind words',
    { text: 'Pay now', html: anchor('https://bad.example/', 'Pay now') },
    'html',
  ],
  [
    'a link behind a longer name',
    { text: 'https://mybank.example', html: anchor('https://bank.example', '') },
    'html',
  ],
  ['a screenshot', { files: [fileOf('image.png')] }, 'files'],
  ['a copied file', { text: '/home/ann/a.pdf', files: [fileOf('a.pdf')] }, 'files'],
  [
    'cells with their picture',
    { text: 'a.example\nb.example', files: [fileOf('image.png')] },
    'text',
  ],
])('a paste of %s', (_name, content, kind) => {
  expect(materialIn(transferOf(content))?.kind).toBe(kind);
});
