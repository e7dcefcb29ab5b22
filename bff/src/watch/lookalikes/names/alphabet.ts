// What look-alikes are made of.

const KEYBOARD = ['1234567890-', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** The keys that touch this one on a QWERTY keyboard. */
export function keysAround(key: string): string[] {
  const row = KEYBOARD.findIndex((keys) => keys.includes(key));
  const at = KEYBOARD[row]?.indexOf(key) ?? NaN;
  const [above, level, below] = [KEYBOARD[row - 1], KEYBOARD[row], KEYBOARD[row + 1]];
  const keys = [
    above?.[at],
    above?.[at + 1],
    level?.[at - 1],
    level?.[at + 1],
    below?.[at - 1],
    below?.[at],
  ];
  return keys.filter((near) => near !== undefined);
}

export const CYRILLIC: Record<string, string> = {
  a: 'а',
  b: 'ь',
  c: 'с',
  d: 'ԁ',
  e: 'е',
  h: 'һ',
  i: 'і',
  j: 'ј',
  k: 'к',
  l: 'ӏ',
  m: 'м',
  o: 'о',
  p: 'р',
  q: 'ԛ',
  s: 'ѕ',
  t: 'т',
  v: 'ѵ',
  w: 'ԝ',
  x: 'х',
  y: 'у',
};

/** Latin letters with marks, and Greek ones. */
export const ACCENTED: Record<string, string> = {
  a: 'àáäạα',
  b: 'ḅ',
  c: 'çć',
  d: 'ḍď',
  e: 'èéëẹ',
  g: 'ġğ',
  h: 'ḥ',
  i: 'íìïı',
  k: 'ķḳ',
  l: 'łḷ',
  m: 'ṃ',
  n: 'ńñṇ',
  o: 'óöọο',
  r: 'ŕṛ',
  s: 'śṣ',
  t: 'ţṭ',
  u: 'úüụ',
  v: 'ṿν',
  w: 'ŵẉ',
  y: 'ýỵ',
  z: 'żẓ',
};

/** ASCII that reads as other ASCII. Each pair works both ways. */
export const ASCII_TWINS: [string, string][] = [
  ['o', '0'],
  ['l', '1'],
  ['l', 'i'],
  ['i', '1'],
  ['m', 'rn'],
  ['m', 'nn'],
  ['w', 'vv'],
  ['d', 'cl'],
  ['g', 'q'],
  ['e', '3'],
  ['s', '5'],
];

export const ADDED_WORDS =
  `account app auth bank billing help id login mail my online pay portal secure
  security service signin sso support update verify web www`.split(/\s+/);

export const OTHER_TLDS =
  `com net org info biz co io app dev ai me cc tv us uk co.uk de fr nl eu es it pl
  ru cn in br com.br com.au ca ch cm om xyz top site online shop store live club vip icu cfd sbs click
  link help support cloud tech pro example test`.split(/\s+/);
