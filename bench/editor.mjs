// From a key in `kitpress edit` to the new picture in the page, timed inside Chromium.
// Usage: node bench/editor.mjs DIR, where DIR was written by workload.mjs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../test/browser/chromium.js';
import { linesOf } from './preview.mjs';

const CLI = fileURLToPath(new URL('../bin/kitpress.js', import.meta.url));
const KEYS = 21;
const PAUSE_MS = 400;
/** Longer than the page waits before it fetches what is out of sight. */
const REST_MS = 700;

/** The median milliseconds for a letter typed into a card's text, from rest and in a run, and for a box that is moved. */
export async function timeEditor(dir) {
  const copy = `${dir}-edited`;
  cpSync(dir, copy, { recursive: true });
  const child = spawn(process.execPath, [CLI, '-C', copy, 'edit', '--no-open', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
    const rest = restOf(page);
    await page.goto((await linesOf(child.stdout)(/http:[\w/.:?=-]+/))[0]);
    await page.locator('.tile').nth(3).click();
    await page.getByRole('textbox', { name: 'Text', exact: true }).press('Control+Home');
    const letter = (turn) => 'quick fox'[turn % 9].replace(' ', 'Comma');
    const typing = await timeKeys(page, '#inspector .paper', letter, rest);
    const typingOn = await timeKeys(page, '#inspector .paper', letter, () => page.waitForTimeout(PAUSE_MS));
    await page.getByRole('button', { name: 'Close' }).click();
    await page.getByRole('button', { name: 'Design' }).click();
    await page.getByRole('treeitem', { name: 'Name' }).click();
    await page.keyboard.press('Enter');
    // Each place is new, so that no picture comes from a cache.
    const moving = await timeKeys(
      page,
      '.design-stage .paper',
      (turn) => (turn % 4 === 3 ? 'ArrowDown' : turn % 8 < 4 ? 'ArrowRight' : 'ArrowLeft'),
      rest,
      11,
    );
    return { typing, typingOn, moving };
  } finally {
    await browser.close();
    child.kill();
    await once(child, 'close');
    rmSync(copy, { recursive: true });
  }
}

/** Gives a function that waits until the page has caught up with the whole game. */
function restOf(page) {
  const open = new Set();
  let lastEnded = 0;
  page.on('request', (request) => request.url().endsWith('/events') || open.add(request));
  for (const event of ['requestfinished', 'requestfailed'])
    page.on(event, (request) => {
      open.delete(request);
      lastEnded = performance.now();
    });
  return async () => {
    do await page.waitForTimeout(100);
    while (open.size > 0 || performance.now() - lastEnded < REST_MS);
  };
}

async function timeKeys(page, paper, keyOf, pause, turns = KEYS) {
  const times = [];
  await page.locator(`${paper} img`).first().waitFor();
  for (let turn = 0; turn < turns; turn++) {
    await pause();
    await page.evaluate((selector) => {
      window.timed = new Promise((resolve) => {
        const watch = ({ timeStamp }) =>
          new MutationObserver(() => resolve(performance.now() - timeStamp)).observe(document.querySelector(selector), {
            childList: true,
          });
        addEventListener('keydown', watch, { once: true, capture: true });
      });
    }, paper);
    await page.keyboard.press(keyOf(turn));
    times.push(await page.evaluate(() => window.timed));
  }
  return times.sort((a, b) => a - b)[Math.floor(turns / 2)];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(await timeEditor(process.argv[2]));
