import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import * as shared from './shared-router';

const root = path.resolve(__dirname, '../../..');
const remotes = readdirSync(root).filter((name) => name.startsWith('mfe-'));

function routerImports(folder) {
  const source = path.join(root, folder, 'src');
  return readdirSync(source, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/testing|\.test\./.test(file))
    .flatMap((file) => {
      const code = readFileSync(path.join(source, file), 'utf8');
      const names = /import \{([^}]*)\} from 'react-router-dom'/.exec(code)?.[1].split(',') ?? [];
      return names.map((name) => name.trim()).filter((name) => name && !name.startsWith('type '));
    });
}

// The type checker sees the whole router, so only this test notices a name that is not shared.
test('the front end imports only what the shell shares of the router', () => {
  const imported = ['shell', 'shell/sdk', ...remotes].flatMap(routerImports);
  expect(imported).toContain('Link');
  expect(imported.filter((name) => !(name in shared))).toEqual([]);
});
