import { boundsOf, centerOf, endOf, mapEdges, type Point, polyline } from '../../geometry/shapes.ts';
import { type Origin, positionOf } from '../../model/diagnostics/origin.ts';
import type { Blame } from '../../model/face/blame.ts';
import { MM } from '../../model/length.ts';
import { backTemplateOf } from '../../model/project/component.ts';
import type { Document } from '../../model/project/document.ts';
import { pieceOf, sidesTemplateOf } from '../../model/project/project.ts';
import { templateStem } from '../../model/project/template-file.ts';
import { type Fields, isFields, type Value } from '../../model/value.ts';
import { boxesOfItem, type TracedBox } from '../../pipeline/inspect/boxes.ts';
import type { Kit } from '../../pipeline/kit.ts';
import { commonest, groupBy } from '../../support/group-by.ts';
import { roundNumber } from '../../support/numbers.ts';
import { keyOf } from '../problems.ts';
import {
  type DesignBox,
  type DesignView,
  FLOWS,
  type PlacedBox,
  type TemplateFacts,
  type YamlPlace,
} from './design-protocol.ts';
import type { Question } from './editor.ts';

/** As deep as the engine lets templates use one another. */
const MOST_USES = 16;

const nameOf = ({ file, path }: YamlPlace) => `${file}#${path.join('.')}`;
const placeOf = ({ source, path }: Origin): YamlPlace => ({ file: source.file, path: [...path] });
export const inMm = (points: number) => roundNumber(points / MM, 3);

/** The template that draws one `side` of a `thing`, as a tree, and where each of its boxes lies. */
export async function designOf({ editor, query, state }: Question): Promise<DesignView | undefined> {
  const kit = state?.kit;
  const item = kit?.items.find((one) => keyOf(one) === query.get('thing'));
  if (!kit || !item) return undefined;
  const { component } = item;
  const isBack = query.get('side') === 'back';
  const isBroken = state.stale?.has(component.id) ?? false;
  const isSides = query.get('side') === 'sides';
  const named = isSides ? sidesTemplateOf(component) : isBack ? backTemplateOf(component) : component.template;
  const namedFile = kit.context.project.templates.get(named ?? '')?.origin.source.file;
  // The net of a box has the boxes of all its templates on it.
  const isNet = pieceOf(component)?.kind === 'box';
  const isByRecord = named !== undefined && namedFile === undefined;
  const isWanted = (blame: Blame) => !isNet || isByRecord || idOf(blame).startsWith(`${namedFile}#`);
  const traced = (isBroken ? [] : ((await boxesOfItem(item, kit))[Number(isBack && !isNet)] ?? [])).filter(
    ({ blame }) => blame?.origin && isWanted(blame),
  );
  const tree = new TemplateTree(kit, traced);
  const top = tree.topFile ?? namedFile;
  const root = isBroken || top === undefined ? undefined : tree.rootOf(top);
  const kits = editor.workspace.states.flatMap((other) => other.kit ?? []);
  const users = usersOfTemplates(kits);
  return {
    root,
    placed: traced.map(placedBoxOf),
    templates: Object.fromEntries(
      tree.used.map(([name, template]) => [template.origin.source.file, factsOf(name, template, users, kit)]),
    ),
    freeName: freeNameLike(`${component.game}/${component.id}${isSides ? '-sides' : isBack ? '-back' : ''}`, kit),
    fonts: [...kit.game.fonts.keys()],
    isBroken,
  };
}

/** Each `use` on the way to a box, and then the box. */
function idOf(blame: Blame): string {
  const { uses = [], boxes = [blame] } = blame.trail ?? {};
  const outer = uses
    .slice(0, uses.length - boxes.length + 1)
    .map(({ source, path }) => ({ file: source.file, path: path.slice(0, -1) }));
  return [...outer, placeOf(boxes[0]?.origin as Origin)].map(nameOf).join('>');
}

function placedBoxOf({ outline, blame, spacing }: TracedBox): PlacedBox {
  const corners = outline.slice(0, 4).map(endOf) as [Point, Point, Point, Point];
  const [start, across, , down] = corners;
  const { x, y } = centerOf(boundsOf(polyline(corners)));
  const reach = (to: Point) => inMm(Math.hypot(to.x - start.x, to.y - start.y));
  const none = [0, 0, 0, 0] as const;
  return {
    id: idOf(blame as Blame),
    x: inMm(x),
    y: inMm(y),
    width: reach(across),
    height: reach(down),
    angle: roundNumber((Math.atan2(across.y - start.y, across.x - start.x) * 180) / Math.PI, 3),
    insets: mapEdges(spacing?.insets ?? none, inMm),
    margin: mapEdges(spacing?.margin ?? none, inMm),
  };
}

class TemplateTree {
  /** Each template that the tree has come to, by name. */
  readonly used: [string, Document][] = [];
  readonly topFile?: string;
  readonly #byFile: Map<string, [string, Document]>;
  /** The files of the parts that each box used for this record, which may have named them. */
  readonly #partsOf: Map<string, string[]>;

  constructor(
    readonly kit: Kit,
    traced: readonly TracedBox[],
  ) {
    this.#byFile = new Map([...kit.context.project.templates].map((named) => [named[1].origin.source.file, named]));
    const blames = traced.map(({ blame }) => blame as Blame);
    const filesOf = ({ trail }: Blame) =>
      (trail?.boxes ?? []).slice(1).flatMap(({ origin }) => origin?.source.file ?? []);
    this.#partsOf = new Map(blames.map((blame) => [idOf(blame), filesOf(blame)]));
    this.topFile = blames.map((blame) => idOf(blame).split('#')[0]).find((file) => this.#byFile.has(file ?? ''));
  }

  rootOf(file: string): DesignBox | undefined {
    const data = this.#open(file);
    return data && this.#box(data, { file, path: [] }, []);
  }

  #startOf({ file, path }: YamlPlace) {
    const [, { origin }] = this.#byFile.get(file) as [string, Document];
    return positionOf({ source: origin.source, path });
  }

  #open(file?: string): Fields | undefined {
    const named = this.#byFile.get(file ?? '');
    if (named) this.used.push(named);
    return named?.[1].data;
  }

  #box(data: Fields, place: YamlPlace, uses: string[]): DesignBox {
    const id = [...uses, nameOf(place)].join('>');
    const layers = [{ data, place }];
    for (let last = data; last.use !== undefined && uses.length + layers.length <= MOST_USES; ) {
      const file =
        this.#partsOf.get(id)?.[layers.length - 1] ??
        this.kit.context.project.templates.get(String(last.use))?.origin.source.file;
      const part = this.#open(file);
      if (!part || file === undefined || uses.some((use) => use.startsWith(`${file}#`))) break;
      layers.push({ data: (last = part), place: { file, path: [] } });
    }
    const typed = layers.map((layer) => ({
      ...layer.place,
      start: this.#startOf(layer.place),
      keys: Object.fromEntries(Object.entries(layer.data).filter(([key]) => !isFlow(key))),
    })) as DesignBox['typed'];
    const depth = layers.findIndex((layer) => Object.keys(layer.data).some(isFlow));
    const holder = layers[depth];
    const flow = FLOWS.find((key) => holder?.data[key] !== undefined);
    if (!holder || !flow) return { id, typed, children: [] };
    const list = { file: holder.place.file, path: [...holder.place.path, flow], flow };
    const inner = [...uses, ...layers.slice(0, depth).map((layer) => nameOf(layer.place))];
    const children = (holder.data[flow] as Fields[]).map((child, index) =>
      this.#box(child, { file: list.file, path: [...list.path, index] }, inner),
    );
    return { id, typed, list, children };
  }
}

const isFlow = (key: string) => FLOWS.some((flow) => flow === key);

function usesIn(box: Value): string[] {
  if (!isFields(box)) return [];
  return [
    ...(box.use === undefined ? [] : [String(box.use)]),
    ...FLOWS.flatMap((flow) => [box[flow] ?? []].flat().flatMap(usesIn)),
  ];
}

/** By a template's name, what uses it in any game on show. */
function usersOfTemplates(kits: readonly Kit[]): Map<string, { user: string }[]> {
  const templates = new Map(kits.flatMap(({ context }) => [...context.project.templates]));
  const components = new Map(
    kits.flatMap(({ game }) => game.components.map((one) => [`${one.game}/${one.id}`, one] as const)),
  );
  const uses = [
    ...[...templates].flatMap(([user, { data }]) => usesIn(data).map((name) => ({ name, user }))),
    ...[...components.values()].flatMap((one) =>
      [one.template ?? [], backTemplateOf(one) ?? [], sidesTemplateOf(one) ?? []]
        .flat()
        .map((name) => ({ name, user: one.title })),
    ),
  ];
  return groupBy(uses, ({ name }) => templateStem(name));
}

/** The unit that most of a file's places and sizes have. Type is sized in points whatever those are in. */
export function unitOf(text: string): string {
  const placing =
    /(?<![\w-])(?:width|height|left|top|right|bottom|padding|margin|gap|at|cell): *[["']?-?[\d.]+ ?(mm|cm|in|pt)\b/g;
  const units = ['mm', 'cm', 'in', 'pt'];
  return units[commonest(Array.from(text.matchAll(placing), ([, unit = '']) => units.indexOf(unit)))] as string;
}

function factsOf(name: string, { origin }: Document, users: Map<string, { user: string }[]>, kit: Kit): TemplateFacts {
  const { text = '' } = origin.source;
  const stem = templateStem(name);
  return {
    name,
    text,
    unit: unitOf(text),
    users: users.get(stem)?.map(({ user }) => user) ?? [],
    freeName: freeNameLike(stem, kit),
  };
}

function freeNameLike(wanted: string, { context }: Kit): string {
  const isTaken = (name: string) =>
    ['yaml', 'yml'].some((ending) => context.project.files.exists(`templates/${name}.${ending}`));
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}-${number}`;
  return name;
}
