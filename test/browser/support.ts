import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, expect, onTestFinished } from 'vitest';
import { editorOf } from '../support/editor.ts';
import { CARDS, previewOf } from '../support/preview.ts';
import { DECK, project } from '../support/project.ts';
import { launchChromium } from './chromium.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const browser = await launchChromium();
afterAll(() => browser.close());

/** Opens a site's page. Any error on it, or any request to elsewhere, fails the test. */
export async function visit(site) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    javaScriptEnabled: site.isScripted,
  });
  const page = await context.newPage();
  const [faults, requests] = [[], []];
  page.on('pageerror', (error) => faults.push(error));
  page.on('console', (message) => message.text().includes('Content Security') && faults.push(message.text()));
  page.on('request', (request) => requests.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect([...faults, ...requests.filter((url) => !url.replace(/^blob:/, '').startsWith(site.url))]).toEqual([]);
  });
  await page.goto(site.address ?? site.url);
  const tile = (id) => page.locator(`.tile[data-id="deck/${id}"]`);
  return {
    ...site,
    page,
    requests,
    tile,
    source: (id) => tile(id).locator('img').getAttribute('src'),
    names: () => page.locator('.tile .name').allTextContents(),
    focused: () => page.evaluate(() => document.activeElement.ariaLabel),
    click: (name) => page.getByRole('button', { name, exact: true }).last().click(),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** What axe-core finds wrong with the page as it is now. */
    async barriers() {
      await page.evaluate(AXE);
      const { violations } = await page.evaluate(() => window.axe.run());
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    /** Drops files, given as text or bytes by name, on an element. */
    async drop(target, files) {
      const listed = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
      const dataTransfer = await page.evaluateHandle((all) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of all) transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      }, listed);
      await target.dispatchEvent('drop', { dataTransfer });
    },
  };
}

async function shown(site) {
  const opened = await visit(site);
  await opened.page.locator('.tile img').first().waitFor();
  return opened;
}

/** The preview of a project with the game `g`, once its pictures are there. */
export const open = async (files = { [DECK]: CARDS }) => shown(await previewOf(project(files)));

/** The same, in the editor. */
export const openEditor = async (files = { [DECK]: CARDS }, options = {}) =>
  shown(await editorOf(project(files), options));
