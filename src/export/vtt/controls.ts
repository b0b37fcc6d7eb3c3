// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how a routine names a variable.
import type { Size } from '../../geometry/shapes.ts';
import type { Phrases } from '../../model/project/built-in-phrases.ts';
import { control, type Fixture, type Widget } from './fixture.ts';

/** What a button does: operations, and lines that set a variable. */
export type Routine = (object | string)[];

export const FACE_DOWN = 0;
export const FACE_UP = 1;
export const HAND = { id: 'hand', rim: 8, leastStep: 30 };

export const select = (property: string, value: unknown, more?: object) => ({
  func: 'SELECT',
  property,
  value,
  ...more,
});
/** Narrows down what is selected. */
export const keep = (property: string, value: unknown, relation = '==') =>
  select(property, value, { relation, source: 'DEFAULT' });
const set = (property: string, value: unknown, more?: object) => ({ func: 'SET', property, value, ...more });
const THIS = { collection: 'thisButton' };

export const button = (id: string, text: string, clickRoutine: Routine, more?: object): Fixture =>
  control({ id, type: 'button', text, clickRoutine, ...more });

/**
 * A click already flips a card, so the turn buttons act on what each player dragged last. That is kept for each player,
 * so that one player's drag never changes what another's click does. A pile needs this too, since its cards are not
 * told when it is dragged by its handle. Selecting a pile selects its cards.
 */
export const NOTES_DRAGS = {
  draggingChangeRoutine: [
    select('draggedBy', '${playerName}'),
    set('draggedBy', null),
    select('id', '${PROPERTY id}'),
    set('draggedBy', '${playerName}'),
  ],
};

export const turnable = (turnBy: number): object => ({ turnBy, ...NOTES_DRAGS });

export function turnButtons({ tabletop }: Phrases): Fixture[] {
  const turn = (sign: number) => [
    select('draggedBy', '${playerName}'),
    keep('movable', true),
    {
      func: 'FOREACH',
      loopRoutine: [
        { func: 'GET', property: 'turnBy' },
        `var angle = \${turnBy} * ${sign}`,
        { func: 'ROTATE', angle: '${angle}' },
      ],
    },
  ];
  return [button('_left', tabletop.turnLeft, turn(-1)), button('_right', tabletop.turnRight, turn(1))];
}

export function lockButton({ tabletop }: Phrases): Fixture {
  const become = (isMovable: boolean, text: string) => [set('movable', isMovable), set('text', text, THIS)];
  return button('_lock', tabletop.unlockBoards, [
    select('role', 'board'),
    { func: 'GET', property: 'movable' },
    {
      func: 'IF',
      condition: '${movable}',
      thenRoutine: become(false, tabletop.unlockBoards),
      elseRoutine: become(true, tabletop.lockBoards),
    },
  ]);
}

/** One holder, in which each player sees only their own cards. They close up so that the fullest hand fits. */
export function handWidget(area: Size, widestCard: number, step: number): Widget {
  const room = Math.floor(area.width - 2 * HAND.rim - widestCard);
  const usual = Math.round(Math.max(HAND.leastStep, step));
  const closeUp = [
    select('parent', HAND.id, { collection: 'held' }),
    'var most = 2',
    {
      func: 'FOREACH',
      in: '${activePlayers}',
      loopRoutine: [
        select('owner', '${value}', { source: 'held' }),
        { func: 'COUNT' },
        'var most = max ${most} ${COUNT}',
      ],
    },
    'var gaps = ${most} - 1',
    `var step = ${room} / \${gaps}`,
    `var step = min \${step} ${usual}`,
    {
      func: 'IF',
      operand1: '${step}',
      relation: '!=',
      operand2: '${PROPERTY stackOffsetX}',
      // Sorting them into their present order makes the site lay them out again.
      thenRoutine: [set('stackOffsetX', '${step}', THIS), { func: 'SORT', holder: HAND.id, key: 'z' }],
    },
  ];
  return {
    id: HAND.id,
    type: 'holder',
    ...area,
    childrenPerOwner: true,
    dropTarget: { type: 'card', role: 'secret' },
    dropOffsetX: HAND.rim,
    dropOffsetY: HAND.rim,
    stackOffsetX: usual,
    onEnter: { activeFace: FACE_UP, rotation: 0 },
    onLeave: { activeFace: FACE_DOWN },
    enterRoutine: closeUp,
    leaveRoutine: closeUp,
  };
}
