// Keys that are pressed while a record is being added belong to its field, which is not there yet.

let awaited: Promise<unknown> | undefined;

/** Holds the keys back until `work` has put the focus where they belong. They are dropped if it gives nothing. */
export function typingAhead(work: Promise<unknown>): void {
  const isHolding = awaited !== undefined;
  awaited = work;
  if (!isHolding) void relay();
}

async function relay(): Promise<void> {
  const held: KeyboardEvent[] = [];
  const hold = (event: KeyboardEvent) => {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    if (!event.isTrusted || isCommand) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    held.push(event);
  };
  addEventListener('keydown', hold, true);
  try {
    // A key may itself add a record, and the page is drawn between one key and the next.
    for (let work = awaited; await work; work = awaited) {
      await new Promise((drawn) => setTimeout(drawn));
      if (work !== awaited) continue;
      const next = held.shift();
      if (!next) break;
      pressAgain(next);
    }
  } finally {
    removeEventListener('keydown', hold, true);
    awaited = undefined;
  }
}

/** A browser does nothing of its own for a key that a script presses, so letters and Tab are seen to here. */
function pressAgain({ key, keyCode, shiftKey }: KeyboardEvent): void {
  const target = document.activeElement as HTMLElement;
  const event = new KeyboardEvent('keydown', { key, keyCode, shiftKey, bubbles: true, cancelable: true });
  if (!target.dispatchEvent(event)) return;
  if ([...key].length === 1) document.execCommand('insertText', false, key);
  if (key !== 'Tab') return;
  const stops = [...document.querySelectorAll<HTMLElement>('.cm-content, input, select')];
  stops[stops.indexOf(target) + (shiftKey ? -1 : 1)]?.focus();
}
