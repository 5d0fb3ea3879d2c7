import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, request, type RequestOptions } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { makeCatalogue } from '../../web/catalogue.js';
import { serve, type SimulatorServer } from '../../web/server.js';
import { writeSite } from '../../web/site.js';
import { scratchFolder, SIMON } from '../support/cli.js';

let simulator: SimulatorServer;
beforeAll(async () => void (simulator = await serve(makeCatalogue(), { port: 0 })));
afterAll(() => simulator.close());

async function ask(options: RequestOptions, url = simulator.url) {
  const [response] = (await once(request(url, options).end(), 'response')) as [IncomingMessage];
  return { status: response.statusCode, body: await buffer(response) };
}

test('the first load is at most 250 kB, compressed', async () => {
  let bytes = 0;
  for (const name of ['', 'page.js', 'page.css', 'icon.svg', 'outfit.woff2', 'toy-0.js']) {
    const { status, body } = await ask({
      path: `/${name}`,
      headers: { 'accept-encoding': 'gzip' },
    });
    expect(status).toBe(200);
    bytes += body.length;
  }
  expect(bytes).toBeLessThanOrEqual(250_000);
});

test.each([
  ['localhost:1978', 200],
  ['127.0.0.1', 200],
  ['example.test', 403],
  ['localhost.example.test', 403],
  ['127.0.0.1.example.test:1978', 403],
  ['example.test:80@localhost', 403],
])('a request for the host %s gets %i', async (host, status) => {
  for (const path of ['/', '/toy-0.js']) {
    expect((await ask({ path, headers: { host } })).status).toBe(status);
  }
});

test.each([
  '/package.json',
  '/../package.json',
  '/%2e%2e/%2e%2e/package.json',
  '/..\\package.json',
  '/styles/base.css',
  '/toy-99.js',
  '/constructor',
  '/%',
])('%s is not served', async (path) => {
  expect((await ask({ path })).status).toBe(404);
});

test("the site carries its libraries' licences", async () => {
  const text = String((await ask({ path: '/licences.txt' })).body);
  for (const name of ['typescript', '@codemirror/view', 'terser', 'SIL OPEN FONT'])
    expect(text).toContain(name);
});

test('nothing can be written to it', async () => {
  expect((await ask({ path: '/page.js', method: 'PUT' })).status).toBe(405);
});

test('a taken port, a missing program and an unknown toy are each refused in words', async () => {
  const port = Number(new URL(simulator.url).port);
  await expect(serve(makeCatalogue(), { port })).rejects.toThrow(`port ${port}: it is in use`);
  expect(() => makeCatalogue({ entry: 'nowhere.ts' })).toThrow(/nowhere\.ts: no such file/);
  expect(() => makeCatalogue({ toy: 'dail' })).toThrow(/no toy named "dail"/);
});

test("--out spares somebody's own page, and writes nothing for a program that fails", async () => {
  const folder = scratchFolder();
  const entry = path.join(folder, 'bad.ts');
  writeFileSync(entry, 'const n: number = "one";\n');
  await expect(writeSite(folder, makeCatalogue({ entry }))).rejects.toThrow(/bad\.ts:1/);
  expect(readdirSync(folder)).toEqual(['bad.ts']);

  for (const name of ['index.html', 'page.css']) {
    writeFileSync(path.join(folder, name), 'Class 3b');
    await expect(writeSite(folder, makeCatalogue())).rejects.toThrow(
      `${name} would be overwritten`,
    );
    expect(readFileSync(path.join(folder, name), 'utf8')).toBe('Class 3b');
  }
});

test('simon sim prints its address on loopback, and serves the chosen toy there', async () => {
  const args = [SIMON, 'sim', '--no-open', '--port', '0', '--toy', 'dial'];
  const child = spawn(process.execPath, args, { cwd: scratchFolder() });
  onTestFinished(() => void child.kill());
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(child.stdout, 'data')))!;
  const chosen = makeCatalogue().toys.findIndex(({ title }) => title === 'dial');
  expect(String((await ask({}, url)).body)).toContain(`chosen&#34;:${chosen}`);
  expect(String((await ask({ path: `/toy-${chosen}.js` }, url)).body)).toContain('"face":"dial"');
});
