import { animate, element, fill } from './dom.ts';
import { editorLink } from './editor.ts';
import { FaceView } from './face.ts';
import type { FlowCell } from './flow.ts';
import { worstOf } from './problems.ts';
import { change, state } from './state.ts';

/** A picture in the gallery, with its name and its worst problem. */
export class TileView {
  readonly face = new FaceView();
  readonly button = element('button', { type: 'button', className: 'open' }, this.face.root);
  readonly #caption = element('div', { className: 'caption' });
  readonly #flag = element('div', { className: 'flag' });
  readonly root = element('div', { className: 'tile' }, this.button, this.#flag, this.#caption);
  #wasTurned?: boolean;

  constructor(id: string) {
    this.root.dataset.id = id;
    this.button.onclick = () => change({ inspected: id });
  }

  show({ tile, x, y, width, pictureWidth }: FlowCell, isCurrent: boolean): void {
    const { thing, problems, group } = tile;
    const wantsBack = state.showsBacks !== state.turned.has(tile.id);
    const isTurned = wantsBack && thing.back !== undefined;
    const lacksBack = wantsBack && !isTurned && (group.kind === 'deck' || group.kind === 'pieces');
    const problem = worstOf(problems);
    Object.assign(this.root.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
    this.root.className = `tile ${problem?.severity ?? ''}`;
    this.button.tabIndex = isCurrent ? 0 : -1;
    this.button.ariaLabel = [thing.name, isTurned && 'back', problem?.severity].filter(Boolean).join(', ');
    this.face.show(tile, (isTurned && thing.back) || thing.front, pictureWidth);
    if (this.#wasTurned === !isTurned) animate(this.button, [{ scale: '0 1' }, { scale: '1 1' }], { duration: 200 });
    this.#wasTurned = isTurned;

    fill(this.#caption, [thing.name, thing.count, lacksBack], () => [
      element('span', { className: 'name', title: thing.name }, thing.name),
      thing.count > 1 && element('span', { className: 'copies' }, `×${thing.count}`),
      lacksBack && element('span', {}, 'no back'),
    ]);
    fill(this.#flag, [problem && { ...problem, things: undefined }, problems.length, state.editor, isCurrent], () =>
      problem
        ? [
            element('p', { title: problem.message }, problem.message),
            Object.assign(editorLink(problem, 'short'), { tabIndex: isCurrent ? 0 : -1 }),
            problems.length > 1 && ` and ${problems.length - 1} more`,
          ]
        : [],
    );
  }

  /** Draws the eye to a picture that an edit has changed. */
  glow(): void {
    const rings = ['0 0 0 7px #f0a93b', '0 0 0 7px #f0a93b', '0 0 0 7px #f0a93b00'];
    animate(
      this.face.root,
      rings.map((boxShadow) => ({ boxShadow })),
      { duration: 1400 },
    );
  }

  slideIn(order: number): void {
    const from = { opacity: 0, translate: '-40px -24px', rotate: '-6deg' };
    animate(this.root, [from, {}], { duration: 240, delay: Math.min(order, 10) * 45, fill: 'backwards' });
  }
}
