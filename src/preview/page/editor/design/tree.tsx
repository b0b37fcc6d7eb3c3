import {
  Columns3,
  GalleryVerticalEnd,
  Image,
  Layers,
  type LucideIcon,
  Puzzle,
  QrCode,
  Rows3,
  Shapes,
  Slash,
  Square,
  Table,
  Type,
} from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { capitalised } from '../../../../model/names.ts';
import { printed } from '../../../../model/value.ts';
import type { DesignBox } from '../../../editor/design-protocol.ts';
import { classes } from '../../parts/words.ts';
import { commit } from './commit.tsx';
import { deedByKeys } from './deeds.ts';
import { move } from './plans.ts';
import { keysOf, type Opening, type Sketch } from './sketch.ts';
import { choose, chosen, chosenBoxes, hovered } from './subject.ts';
import { type Dragging, useDrag } from './use-drag.ts';

/** By the first of these keys that a box has. */
const KINDS: [key: string, icon: LucideIcon, name?: string][] = [
  ['use', Puzzle],
  ['text', Type],
  ['icon', Shapes],
  ['qr', QrCode],
  ['show', GalleryVerticalEnd],
  ['image', Image],
  ['row', Columns3, 'Row'],
  ['column', Rows3, 'Column'],
  ['stack', Layers, 'Free group'],
  ['table', Table, 'Table'],
  ['line', Slash, 'Line'],
];

export function describeBox(box: DesignBox, isRoot: boolean): { icon: LucideIcon; name: string } {
  const keys = keysOf(box);
  const [key = 'shape', icon = Square, name] =
    KINDS.find(([one]) => keys[one] !== undefined && !(isRoot && one === 'image')) ?? [];
  if (isRoot) return { icon, name: 'Whole face' };
  const shown = printed(keys[key])
    .replace(/\{\{(?:pad )?@(?:\w+\.)?(\w+)[ \d]*\}\}/g, '{{$1}}')
    .replace(/\{\{[#/][^}]*\}\}|\{\{else[^}]*\}\}|\*|game-icons:/g, ' ')
    .replace(/\{\{\s*(?:\w+ )?\[?([^}\]]*)\]?\}\}/g, (_, field: string) => capitalised(field));
  return {
    icon,
    name: name ?? ((key === 'image' || key === 'use' ? shown.split('/').at(-1) : shown)?.trim() || 'Box'),
  };
}

/** Every box of the template, also those that this record leaves out. Drag one to another place in it. */
export function BoxTree({ sketch }: { sketch: Sketch }) {
  const tree = useRef<HTMLDivElement>(null);
  const [aim, setAim] = useState<{ id: string; where: string }>();
  const depthOf = (box?: DesignBox): number => (box ? 1 + depthOf(sketch.parentOf(box)) : 0);
  const boxOf = (element?: Element | null) =>
    sketch.find(element?.closest('[data-box]')?.getAttribute('data-box') ?? '');

  const aimOf = ({ to }: Dragging): { opening: Opening; id: string; where: string } | undefined => {
    const row = document.elementFromPoint(to.x, to.y)?.closest('[role=treeitem]');
    const over = boxOf(row);
    if (!row || !over) return undefined;
    const { top, height } = row.getBoundingClientRect();
    const [share, parent] = [(to.y - top) / height, sketch.parentOf(over)];
    if (over.list && (share > 0.3 || !parent))
      return { id: over.id, where: 'into', opening: { parent: over, index: 0 } };
    const isAfter = share > 0.5;
    return (
      parent && {
        id: over.id,
        where: isAfter ? 'after' : 'before',
        opening: { parent, index: sketch.indexOf(over) + Number(isAfter) },
      }
    );
  };
  useDrag(tree, {
    onMove: (drag) => setAim(aimOf(drag)),
    onEnd: (drag) => {
      const [box, opening] = [boxOf(drag?.pressed), drag && aimOf(drag)?.opening];
      setAim(undefined);
      if (box && opening && box !== sketch.root) void commit('Move a box', move(sketch, box, opening));
    },
  });

  const current = chosen.value;
  useEffect(() => {
    const row = tree.current?.querySelector<HTMLElement>('[tabindex="0"]');
    row?.scrollIntoView({ block: 'nearest' });
    if (tree.current?.contains(document.activeElement)) row?.focus();
  }, [current?.id]);
  const onKeyDown = (event: KeyboardEvent) => {
    const at = sketch.boxes.indexOf(current as DesignBox);
    const next = {
      ArrowUp: sketch.boxes[at - 1],
      ArrowDown: sketch.boxes[at + 1],
      ArrowLeft: current && sketch.parentOf(current),
      ArrowRight: current?.children[0],
      Home: sketch.root,
      End: sketch.boxes.at(-1),
    }[event.key];
    if (event.key === 'Enter') return document.querySelector<HTMLElement>('.design-stage')?.focus();
    if (!next) return deedByKeys(event);
    event.preventDefault();
    choose(next, event.shiftKey);
  };
  return (
    <div
      ref={tree}
      class="box-tree"
      role="tree"
      aria-label="Boxes"
      aria-multiselectable
      data-own-keys
      onKeyDown={onKeyDown}
      onPointerLeave={() => (hovered.value = undefined)}
    >
      {sketch.boxes.map((box) => {
        const { icon: Icon, name } = describeBox(box, box === sketch.root);
        return (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the tree takes the keys
          <div
            key={box.id}
            role="treeitem"
            tabIndex={box === current ? 0 : -1}
            aria-level={depthOf(box)}
            aria-selected={chosenBoxes.value.includes(box)}
            data-box={box.id}
            class={classes(
              box.id === hovered.value && 'hovered',
              aim?.id === box.id && aim.where,
              box.typed[0].file !== sketch.root.typed[0].file && 'in-part',
            )}
            style={{ '--depth': depthOf(box) - 1 }}
            onClick={({ shiftKey }) => choose(box, shiftKey)}
            onPointerEnter={() => (hovered.value = box.id)}
          >
            <Icon size={14} aria-hidden="true" />
            <span class="name">{name}</span>
            {!sketch.placed(box) && <span class="note">not shown</span>}
          </div>
        );
      })}
    </div>
  );
}
