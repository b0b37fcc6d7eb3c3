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
/** Between drops, which come less often than keys. A changed template lays the whole deck out again meanwhile. */
const DROP_PAUSE_MS = 1500;

/** The median milliseconds for a letter typed into a card's text, and for a box that is moved on the canvas. */
export async function timeEditor(dir) {
  const copy = `${dir}-edited`;
  cpSync(dir, copy, { recursive: true });
  const child = spawn(process.execPath, [CLI, '-C', copy, 'edit', '--no-open', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
    await page.goto((await linesOf(child.stdout)(/http:[\w/.:?=-]+/))[0]);
    await page.locator('.tile').nth(3).click();
    await page.getByRole('textbox', { name: 'Text', exact: true }).press('Control+Home');
    const typing = await timeKeys(page, '#inspector .paper', (turn) => 'quick fox'[turn % 9].replace(' ', 'Comma'));
    await page.getByRole('button', { name: 'Close' }).click();
    await page.getByRole('button', { name: 'Design' }).click();
    await page.getByRole('treeitem', { name: 'Name' }).click();
    await page.keyboard.press('Enter');
    // Each place is new, so that no picture comes from a cache.
    const moving = await timeKeys(
      page,
      '.design-stage .paper',
      (turn) => (turn % 4 === 3 ? 'ArrowDown' : turn % 8 < 4 ? 'ArrowRight' : 'ArrowLeft'),
      { turns: 11, pause: DROP_PAUSE_MS },
    );
    return { typing, moving };
  } finally {
    await browser.close();
    child.kill();
    await once(child, 'close');
    rmSync(copy, { recursive: true });
  }
}

async function timeKeys(page, paper, keyOf, { turns = KEYS, pause = PAUSE_MS } = {}) {
  const times = [];
  await page.locator(`${paper} img`).first().waitFor();
  for (let turn = 0; turn < turns; turn++) {
    await page.waitForTimeout(pause);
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

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { typing, moving } = await timeEditor(process.argv[2]);
  console.log(`a key to its picture: ${typing.toFixed(0)} ms; a moved box: ${moving.toFixed(0)} ms`);
}
