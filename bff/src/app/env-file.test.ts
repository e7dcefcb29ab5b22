import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loadEnvFile } from './env-file';

const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-env-'));
const file = path.join(folder, '.env');
afterAll(() => rmSync(folder, { recursive: true }));

test.each(['utf8', 'utf16le'])(
  'a file as Windows saves it, in %s, fills in what the environment lacks',
  (encoding) => {
    writeFileSync(
      file,
      '\uFEFFHOST = ::1\r\n\r\n# Ports\r\nPORT=1\r\nPOSTGRES_PASSWORD=x\r\n',
      encoding,
    );
    const environment = { PORT: '2' };
    expect(loadEnvFile(file, environment)).toEqual([]);
    expect(environment).toMatchObject({ HOST: '::1', PORT: '2' });
  },
);

test('a line that does nothing is named, without its value', () => {
  writeFileSync(file, 'PROT=3931\nOPERATOR_TOKEN secret\n# PORT 1\n');
  expect(loadEnvFile(file, {})).toEqual([
    `PROT in ${file} is not a setting of PhishDown.`,
    `OPERATOR_TOKEN in ${file} is ignored. Write it as OPERATOR_TOKEN=value.`,
  ]);
});
