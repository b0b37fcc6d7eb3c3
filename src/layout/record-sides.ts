import type { Box } from '../engine/box.ts';
import type { TracingEngine } from '../engine/boxes/canvas.ts';
import { type Drawn, drawFace } from '../engine/draw-face.ts';
import type { Template } from '../engine/template/compile.ts';
import type { TemplateScope } from '../engine/template/evaluator.ts';
import { fillTemplate, isLeftBlank } from '../engine/template/fill.ts';
import type { Reads } from '../engine/template/formula.ts';
import { noteStandIn, watchingStandIns } from '../engine/template/stand-ins.ts';
import type { Size } from '../geometry/shapes.ts';
import { unlessFaulty } from '../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../model/diagnostics/limits.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { Face } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import type { Portion } from '../model/face/portion.ts';
import { BACK_WORDS, type Deck } from '../model/project/component.ts';
import { type Entry, seatOf } from '../model/project/entry.ts';
import type { Pieces } from '../model/project/pieces.ts';
import { printed } from '../model/value.ts';
import { hasHandlebars } from '../syntax/interpolation.ts';
import { drawBuiltInBack } from './builtin/back.ts';
import type { LayoutContext } from './context.ts';
import type { Pass } from './deck-fit.ts';
import { lacksRoom, shareText, type TryFace } from './run-on.ts';
import { firstPartWithText, partScope, roomToRunOn } from './run-on-rules.ts';
import { recordScope } from './scope.ts';
import { withSoleArtKept } from './sole-art.ts';

/** What differs between a deck and a kind of piece. */
export interface RecordLook {
  size: Size;
  /** Turns a filled template into a Face, where that is more than `drawFace`. The front's design comes with its `scope`. */
  draw?(root: Box, isBack: boolean, scope?: TemplateScope): Drawn;
  /** The front or a `reverse`, where there is no template. */
  builtIn(scope: TemplateScope, entry: Entry, isBack: boolean): Drawn;
  /** What `builtIn` takes from the other records. */
  builtInVariant?(): string;
  /** The names that `builtIn` reads besides the record's fields. */
  builtInReads?: Reads['reads'];
  /** Its outline is not symmetrical, so even `back: same` is drawn afresh. */
  isUneven?: boolean;
  /** Draws the built-in back, where that is not a card's. */
  builtInBack?(seat?: string): Drawn;
  /** Whether leaving out `back` gives the built-in back, or none. */
  hasDefaultBack: boolean;
  /** A face depends on more than its own record, so it is not recalled from the last layout. */
  isAlwaysDrawn?: boolean;
}

/** A record, or one of its copies where those are numbered. */
export interface RecordCopy {
  entry: Entry;
  scope: TemplateScope;
  /** The record as its `reverse` shows it. */
  reverse?: Entry;
  /** How its text runs on, once that is known, so that every pass gives the same faces. */
  portions?: readonly Portion[];
}

/** A component with its templates compiled, and what to fill them with. */
export interface RecordPlan {
  component: Deck | Pieces;
  look: RecordLook;
  front?: Template;
  back?: Template;
  copies: RecordCopy[];
  /** The back's template prints something of the record, so each record needs its own. */
  backReadsRecord: boolean;
}

type CardSides = Pick<Item, 'front' | 'back' | 'keepBack'>;

/** Enough boxes to tell, from the records so far, how many all of them would make. */
const SAMPLE_BOXES = 2 * LIMITS.boxesOnFace;

/** Draws the front and back of each record in turn, for one pass over a component. */
export class SideDrawer {
  readonly #sharedBacks = new Map<string, { face: Face; hasStandIn: boolean }>();
  #recordsReached = 0;
  #boxes = 0;
  #isOverLimit = false;

  constructor(
    readonly plan: RecordPlan,
    readonly pass: Pass,
    readonly context: LayoutContext,
  ) {}

  /** One card or piece, unless its text runs on to further cards. */
  cardsOf(copy: RecordCopy): CardSides[] {
    const { component } = this.plan;
    this.#recordsReached++;
    const front = this.#front(copy, false);
    const { portions } = front;
    if (!portions || component.kind !== 'deck') return [this.#withBack(copy, front)];
    copy.portions = portions;
    const faces = portions.map((portion, index) => {
      const scope = partScope(copy.scope, index + 1, portions.length);
      return { scope, face: index === 0 ? front : this.#laterFace(copy.entry, scope, portion) };
    });
    if (component.runsOnTo !== 'cards') return [{ front, back: faces[1]?.face, keepBack: true }];
    return faces.map(({ scope, face }, index) =>
      this.#withBack({ ...(index === 0 && copy), entry: copy.entry, scope }, face),
    );
  }

  #withBack(copy: RecordCopy, front: Face): CardSides {
    const { component, backReadsRecord } = this.plan;
    const kind = this.#kindOfBack(copy);
    const back = this.#back(copy, kind, front);
    const tells = backReadsRecord || copy.reverse !== undefined || kind === 'same' || component.kind === 'pieces';
    return { front, back, keepBack: back !== undefined && tells };
  }

  /** The front's design, which a `reverse` and `back: same` also use. `shown` is the record as this side has it. */
  #front(copy: RecordCopy, isBack: boolean, shown = copy.entry): Face {
    const { entry, scope } = copy;
    const { component, look, front } = this.plan;
    // A template that could not be read has been reported, so the faults of the built-in look in its place are not.
    if (!front && component.template !== undefined) return look.builtIn(scope, shown, isBack).face;
    const side = isBack ? 'reverse' : 'front';
    const { face, faults } =
      front && !isLeftBlank(front, scope, this.context)
        ? this.pass.recall(side, scope, () =>
            isBack ? this.#template(front, scope, true) : this.#firstFace(front, copy),
          )
        : this.pass.recall(side, scope, () => look.builtIn(scope, shown, isBack), look.builtInVariant?.());
    this.pass.faults.add(faults, component, entry, shown);
    return withSoleArtKept(face);
  }

  /** Where its text runs on, the face has the portions of them all, so that they are remembered with it. */
  #firstFace(template: Template, copy: RecordCopy): Drawn {
    const { component, backReadsRecord } = this.plan;
    const { context } = this;
    let { portions } = copy;
    if (!portions) {
      const alone = this.#template(template, copy.scope, false);
      if (component.kind !== 'deck') return alone;
      const firstPart = firstPartWithText(template, copy.scope, component, context);
      if (firstPart === 1 && !alone.faults.some(lacksRoom)) return alone;
      const aside = (one: Template, scope: TemplateScope, runOn?: TracingEngine['runOn']) => {
        const engine = { ...context, runOn, onPicture: undefined };
        return context.deckFit.draw(undefined, () =>
          drawFace(fillTemplate(one, scope, engine).box, component.size, engine),
        )[0];
      };
      const tryFace: TryFace = (part, parts, order) => aside(template, partScope(copy.scope, part, parts), order);
      const kind = backReadsRecord && this.#kindOfBack(copy);
      const back = typeof kind === 'object' ? aside(kind, copy.scope).face : undefined;
      const sharing = shareText(tryFace, {
        ...roomToRunOn(component, copy.reverse !== undefined, back),
        readsParts: template.reads.has('@parts'),
        firstPart,
        lang: context.lexicon.lang,
      });
      if (!sharing) return alone;
      if (sharing.faults)
        return { ...alone, faults: [...alone.faults.filter((one) => !lacksRoom(one)), ...sharing.faults] };
      portions = sharing.portions;
      context.deckFit.forgetTaken();
    }
    const { face, faults } = this.#template(template, partScope(copy.scope, 1, portions.length), false, portions[0]);
    return { face: portions.length > 1 ? { ...face, portions } : face, faults };
  }

  #laterFace(entry: Entry, scope: TemplateScope, portion: Portion): Face {
    const draw = () => this.#template(this.plan.front as Template, scope, false, portion);
    const { face, faults } = this.pass.recall('front', scope, draw, JSON.stringify(portion));
    this.pass.faults.add(faults, this.plan.component, entry);
    return face;
  }

  /** A template, one of the words that `back` takes, or undefined for the default. */
  #kindOfBack({ scope }: RecordCopy): Template | string | undefined {
    const { component, back } = this.plan;
    const typed = component.back;
    if (!back) return typeof typed === 'string' ? typed : undefined;
    if (isLeftBlank(back, scope, this.context)) return undefined;
    const formula = typeof typed === 'object' && hasHandlebars(typed.template) ? back.root.choice?.formula : undefined;
    const name = formula && printed(unlessFaulty(() => formula.evaluate(scope))).trim();
    return BACK_WORDS.find((word) => word === name) ?? back;
  }

  #back(copy: RecordCopy, kind: Template | string | undefined, front: Face): Face | undefined {
    const { look } = this.plan;
    const { entry, scope, reverse } = copy;
    if (reverse) return this.#front({ entry, scope: recordScope(scope, reverse, this.context.view) }, true, reverse);
    if (kind === 'same') return look.isUneven ? this.#front(copy, true) : front;
    if (kind === 'none' || (kind === undefined && !look.hasDefaultBack)) return undefined;
    return this.#backDesign(copy, typeof kind === 'object' ? kind : undefined);
  }

  /** The back's template, or else the built-in back. One that shows nothing of the record is drawn once for each seat. */
  #backDesign({ entry, scope }: RecordCopy, template: Template | undefined): Face {
    const { component, look, backReadsRecord } = this.plan;
    const seat = component.isPerPlayer || template ? seatOf(entry) : undefined;
    const key = `${template !== undefined} ${seat}`;
    const shared = this.#sharedBacks.get(key);
    if (shared?.hasStandIn) noteStandIn(scope, this.context);
    if (shared) return shared.face;
    const [{ face, faults }, hasStandIn] = watchingStandIns(scope, this.context, () =>
      template
        ? this.pass.recall('back', scope, () => this.#template(template, scope, true))
        : (look.builtInBack?.(seat) ?? drawBuiltInBack(component, seat, this.context)),
    );
    this.pass.faults.add(faults, component, entry);
    if (!template || !backReadsRecord) this.#sharedBacks.set(key, { face, hasStandIn });
    return face;
  }

  #template(template: Template, scope: TemplateScope, isBack: boolean, portion?: Portion): Drawn {
    const { look } = this.plan;
    if (this.#isOverLimit) return drawFace({}, look.size, this.context);
    const { box, faults, total } = fillTemplate(template, scope, this.context);
    this.#countBoxes(total, isBack);
    const engine: TracingEngine = portion ? { ...this.context, runOn: { portion } } : this.context;
    const drawn =
      look.draw?.(box, isBack, template === this.plan.front ? scope : undefined) ?? drawFace(box, look.size, engine);
    return faults.length === 0 ? drawn : { face: drawn.face, faults: [...faults, ...drawn.faults] };
  }

  /** Once the component is on course to pass the limit, that is reported and the rest of its faces are left blank. */
  #countBoxes(more: number, isBack: boolean): void {
    const { component, copies } = this.plan;
    this.#boxes += more;
    const expected = (this.#boxes * copies.length) / this.#recordsReached;
    if (this.#boxes <= SAMPLE_BOXES || expected <= LIMITS.boxesInComponent) return;
    this.#isOverLimit = true;
    const hint = 'Use fewer boxes in its templates, or split it into several.';
    this.context.problems.attempt(within(component.origin, isBack ? 'back' : 'template'), () =>
      checkLimit(expected, LIMITS.boxesInComponent, `boxes on all the faces of ${component.id}`, hint),
    );
  }
}
