import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import { launchChromium } from '../../benchmarks/web.js';
import { type Choices, makeCatalogue } from '../../web/catalogue.js';
import { serve, type SimulatorServer } from '../../web/server.js';
import { scratchFolder } from '../support/cli.js';
import { findProgram } from '../support/programs.js';
import { holdTheClock } from './held-clock.js';

export const CHROMIUM = findProgram('chromium', 'chromium-browser', 'google-chrome');
const PATIENCE_MS = 200_000;
const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

export const phone = (width = 390, height = 720) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

/** Writes a file in a folder of its own. */
export function saved(name: string, text: string) {
  const file = path.join(scratchFolder(), name);
  writeFileSync(file, text);
  return file;
}

let browser: Promise<Browser> | undefined;
const servers = new Map<string, Promise<SimulatorServer>>();
const tabs: Tab[] = [];

/** The simulator in a browser, as a player sees it. */
export class Tab {
  readonly page: Page;
  /** Exceptions, errors on the browser's console, and requests that left the site. */
  readonly faults: string[] = [];

  constructor(page: Page, url: string) {
    this.page = page;
    const folder = new URL('.', url).href;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.faults.push(String(error.stack)));
    page.on('console', (line) => line.type() === 'error' && this.faults.push(line.text()));
    page.on('request', (request) => {
      const asked = request.url();
      if (!asked.startsWith(folder) && !/^(blob|data):/.test(asked)) this.faults.push(asked);
    });
  }

  button = (name: string) => this.page.getByRole('button', { name, exact: true });
  field = (name: string) => this.page.getByLabel(name, { exact: true });
  text = (selector: string) => this.page.locator(selector).innerText();
  run = (ms: number) => this.page.evaluate(`runUntil(() => false, ${ms})`);

  lit = () =>
    this.page.$$eval('[data-lit]', (pads) => pads.map((pad) => pad.getAttribute('aria-label')));

  /** The pads that have lit since this was last asked. */
  seen = (): Promise<string[]> => this.page.evaluate('seen.splice(0)');

  async runUntil(selector: string, text: RegExp, limitMs = 60_000) {
    const shown = `document.querySelector(${JSON.stringify(selector)})?.textContent`;
    await this.page.evaluate(`runUntil(() => ${text}.test(${shown} ?? ''), ${limitMs})`);
    expect(await this.page.evaluate(shown)).toMatch(text);
  }

  until = (message: RegExp) => this.runUntil('#message', message);

  /** Waits for a program to arrive, and sits through its greeting. */
  async boot(firstPad = 'green') {
    const pad = this.button(firstPad).and(this.page.locator('#toy-body:not([inert]) *'));
    await pad.or(this.page.getByRole('alert')).first().waitFor();
    expect(await this.text('#notice-text')).toBe('');
    await this.run(1500);
    await this.seen();
  }

  async click(name: string) {
    await this.button(name).click();
    await this.run(120);
  }

  /** Chooses a game, and begins it. */
  async play(game: string) {
    await this.field('Game').selectOption(game);
    await this.run(120);
    await this.page.locator('#start').click();
    await this.run(120);
  }

  async type(line: string) {
    await this.field('Console input').fill(line);
    await this.field('Console input').press('Enter');
    await this.field('Console input').blur();
    await this.run(120);
  }

  /** Watches a playback, and clicks what it saw. */
  async playRound() {
    await this.seen();
    await this.until(/Your turn/);
    const played = await this.seen();
    for (const pad of played) await this.click(pad);
    return played;
  }

  async download(name: string) {
    const [file] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button(name).click(),
    ]);
    return readFileSync(await file.path());
  }

  /** A finger that lands at a point, and moves by `dx` and `dy` before it lifts. */
  async swipe({ x, y }: { x: number; y: number }, dx: number, dy: number) {
    const cdp = await this.page.context().newCDPSession(this.page);
    const at = (part: number) => [{ x: x + dx * part, y: y + dy * part }];
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (const part of [0.2, 0.4, 0.6, 0.8, 1, 1, 1]) {
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(part) });
    }
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await this.frame();
  }

  /** A point on something, which is first brought into view. */
  async pointOn(selector: string, across = 0.5) {
    const found = this.page.locator(selector).first();
    await found.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await found.boundingBox())!;
    return { x: x + width * across, y: y + height / 2 };
  }

  /** Waits until the page has been drawn. */
  frame = () =>
    this.page.evaluate(
      'new Promise((end) => requestAnimationFrame(() => requestAnimationFrame(end)))',
    );

  /** What axe-core objects to. */
  async violations() {
    await this.page.evaluate(readFileSync(AXE, 'utf8'));
    const found: any[] = await this.page.evaluate('axe.run().then((result) => result.violations)');
    return found.flatMap(({ id, nodes }) => nodes.map((node: any) => `${id}: ${node.html}`));
  }

  /** The same address in another tab of the same profile. */
  twin = async () => watch(await this.page.context().newPage(), this.page.url());

  /** Headless Chromium never hides a tab, so the page is told that it did. */
  setHidden = (hidden: boolean) =>
    this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
}

async function watch(page: Page, url: string): Promise<Tab> {
  const tab = new Tab(page, url);
  tabs.push(tab);
  await page.addInitScript(holdTheClock);
  await page.goto(url);
  return tab;
}

export async function openUrl(url: string, options: BrowserContextOptions = {}) {
  browser ??= launchChromium(CHROMIUM!);
  const viewport = { width: 1280, height: 800 };
  const profile = await (await browser).newContext({ viewport, ...options });
  return watch(await profile.newPage(), url);
}

/** Serves a program, once for each file of tests, and opens it in a new browser profile. */
export async function openTab(
  given: Choices = {},
  { address = '', ...options }: BrowserContextOptions & { address?: string } = {},
) {
  const key = JSON.stringify(given);
  if (!servers.has(key)) servers.set(key, serve(makeCatalogue(given), { port: 0 }));
  return openUrl((await servers.get(key)!).url + address, options);
}

afterEach(async () => {
  const closing = tabs.splice(0);
  const faults = closing.flatMap((tab) => tab.faults);
  for (const { page } of closing) await page.context().close();
  expect(faults).toEqual([]);
});

afterAll(async () => {
  await (await browser)?.close();
  for (const server of servers.values()) await (await server).close();
});
