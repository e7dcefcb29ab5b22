import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { promisify } from 'node:util';

const ROOT = path.resolve(__dirname, '../..');

/** Builds a copy of a remote in `folder`, with `edits` of the form `{ file: [from, to] }`. */
export async function buildCopy(name, folder, edits) {
  for (const part of ['src', 'package.json', 'webpack.config.mjs']) {
    cpSync(path.join(ROOT, name, part), path.join(folder, part), { recursive: true });
  }
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'));
  for (const [file, [from, to]] of Object.entries(edits)) {
    const source = path.join(folder, file);
    writeFileSync(source, readFileSync(source, 'utf8').replace(from, to));
  }
  const cli = require.resolve('webpack-cli/bin/cli.js', { paths: [path.join(ROOT, name)] });
  await promisify(execFile)(process.execPath, [cli, '--mode', 'production'], { cwd: folder });
  return path.join(folder, 'dist');
}

/** The digest of each file that the checkout's builds hold. */
export function builtFiles() {
  const files = ['bff', 'shell', 'mfe-scanner', 'mfe-threat-feed', 'mfe-reports'].flatMap((name) =>
    readdirSync(path.join(ROOT, name, 'dist'), { recursive: true }).map((file) =>
      path.join(ROOT, name, 'dist', file),
    ),
  );
  return files
    .filter((file) => statSync(file).isFile())
    .map((file) => `${file} ${createHash('sha256').update(readFileSync(file)).digest('hex')}`);
}

/** A static host on an origin of its own, with `dist` in a folder. Its fields make it misbehave. */
export async function startHost(dist) {
  const server = createServer(async (request, response) => {
    const file = new URL(request.url, 'http://host').pathname.replace('/reports/v2/', '');
    if (host.down?.test(file)) return void response.destroy();
    const content = await readFile(path.join(dist, file), 'utf8').catch(() => null);
    response.writeHead(content === null ? 404 : 200, {
      'Access-Control-Allow-Origin': '*',
      'Content-Type': file.endsWith('.js') ? 'text/javascript' : 'application/json',
      'Cache-Control': file.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    });
    if (!host.hanging?.test(file)) return void response.end(host.rewrite(content ?? ''));
    response.write(' ');
    host.hung++;
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    manifest: `http://127.0.0.1:${server.address().port}/reports/v2/mf-manifest.json`,
    /** Files whose connection is cut. */
    down: null,
    /** Files that begin and never end, and the number of such replies. */
    hanging: null,
    hung: 0,
    rewrite: (content) => content,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
