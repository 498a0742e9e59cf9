import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { ROOT } from './shell.js';

/** Serves the built site to a real Chromium, and returns a way to open its pages. */
export function useSite() {
  let browser;
  let server;
  beforeAll(async () => {
    const executablePath =
      process.env.CHROMIUM ??
      process.env.PATH.split(delimiter)
        .map((folder) => join(folder, 'chromium'))
        .find(existsSync);
    if (!executablePath)
      throw new Error('Put chromium on PATH, or set CHROMIUM to a Chromium or Chrome binary.');
    browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
    server = await preview({
      root: ROOT,
      appType: 'mpa',
      build: { outDir: 'site' },
      preview: { host: '127.0.0.1', port: 0 },
    });
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  /** Any error, missing file or request to another origin fails the test. */
  return async (path, options = {}, prepare = async () => {}) => {
    const [baseURL] = server.resolvedUrls.local;
    const context = await browser.newContext({ baseURL, ...options });
    const page = await context.newPage();
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    context.on('response', (response) => response.status() >= 400 && problems.push(response.url()));
    await context.route(
      (url) => !url.href.startsWith(baseURL),
      (route) => problems.push(route.request().url()) && route.abort(),
    );
    onTestFinished(async () => {
      await context.close();
      expect(problems).toEqual([]);
    });
    await prepare(page);
    await page.goto(path);
    return page;
  };
}
