import type { Change, TracedChange } from '../../history/record-changes.ts';
import { templatesOf } from '../../load/game/templates.ts';
import { unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { wholeFile } from '../../model/diagnostics/origin.ts';
import type { Face, Mark } from '../../model/face/face.ts';
import { slug } from '../../model/names.ts';
import { splitLayer } from '../../model/project/assets.ts';
import type { Cause } from '../../model/project/change-subject.ts';
import type { Component } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import { groupBy } from '../../support/group-by.ts';
import { memoized } from '../../support/memoized.ts';
import type { Kit } from '../kit.ts';
import { type Read, readThrough } from './values-read.ts';

/** Keys of a game or a component that change no face and no value. */
const UNPRINTED = /^(rules|setup|allow|notes|source|contents)(\.|$)/;
/** Keys of a game that reach a face without being named on it. */
const EVERYWHERE = /^(fonts\.(body|heading)|lang|languages|print|smart-quotes|extends)(\.|$)/;
/** Keys of a game that hold things which are used by name. */
const NAMED = /^(?:colors|icons|fonts|styles|keywords|tables)\.([^.]+)/;
/** More edits than this to other records explain nothing. */
const MOST_NEIGHBOURS = 3;

/** Something that differs, though nothing was typed for it. A rulebook's page has no component. */
export interface Follower {
  status: Change['status'];
  component?: Component;
  entry?: Entry;
  /** An edit that it is known to be a part of. */
  partOf?: Change;
  /** Those of its present faces that differ. */
  faces: Face[];
  isReworded: boolean;
}

const causeOf = ({ status, fields, derived, ...subject }: Change): Cause => subject;
const wordsOf = (value: unknown) => `-${slug(JSON.stringify(value).replaceAll('\\n', ' '))}-`;
const typedIn = (entry?: Entry) => entry?.asTyped ?? entry?.fields ?? {};
const printedKeys = (edit?: Change) =>
  edit?.fields.map(({ field }) => field).filter((key) => !UNPRINTED.test(key)) ?? [];

/** Gives the edits that a follower draws on. That is read from what it names and shows, without laying it out again. */
export function causeFinder(edits: readonly TracedChange[], kit: Kit): (follower: Follower) => Cause[] {
  const all = edits.map(({ change }) => change);
  const ofKind = (kind: Change['kind']) => all.filter((edit) => edit.kind === kind);
  const [game] = ofKind('game');
  const gameKeys = [...new Set(printedKeys(game).map((key) => NAMED.exec(key)?.[0] ?? key))];
  const inGame = (keys: string[]) => (game && keys.length > 0 ? [{ ...causeOf(game), keys }] : []);
  const records = ofKind('record');
  const byEntry = new Map(edits.map(({ entry, change }) => [entry, change]));
  const byAddress = groupBy(records, ({ component, id }) => `${component}/${id}`);
  const [fonts, catalogue, rulebook] = [ofKind('font'), ofKind('translation'), ofKind('rulebook')];
  const artOn = artFinder(ofKind('art'), kit);
  const { templates } = kit.context.project;
  const template = kit.game.templates?.get('rulebook')?.value;
  const pageNames = template ? templatesOf({ data: { template }, origin: kit.game.origin }, templates) : [];
  const pageLooks = ofKind('template').filter(({ id }) => pageNames.includes(id));

  const sharedBy = memoized((component: Component) => {
    const names = templatesOf(component, templates);
    const { cards, pieces, rules, ...settings } = component.data;
    const typed = [settings, ...names.map((name) => templates.get(name)?.data)];
    const own = ofKind('component').filter(({ id }) => id === component.id);
    const neighbours = records.filter((edit) => edit.component === component.id);
    const isNumbered = /@(index|total)/.test(JSON.stringify(typed));
    const isRecounted = ({ status, fields }: Change) =>
      status !== 'changed' || fields.some(({ field }) => field === 'count');
    return {
      whole: own.filter(({ status }) => status !== 'changed'),
      settings: own.filter((edit) => printedKeys(edit).length > 0),
      looks: ofKind('template').filter(({ id }) => names.includes(id)),
      typed,
      words: wordsOf(typed) + (settings['per-player'] ? 'game-seats-game-players-' : ''),
      neighbours,
      parts: component.kind === 'board' ? neighbours : isNumbered ? neighbours.filter(isRecounted) : [],
    };
  });

  const namedBy = (entry?: Entry) => {
    const addresses = [...JSON.stringify(typedIn(entry)).matchAll(/([^\s{}/]+)\/([^{}|.]+)/g)];
    return [
      ...Object.values(entry?.references ?? {}).flatMap((to) => [to].flat().flatMap((one) => byEntry.get(one) ?? [])),
      ...addresses.flatMap(([, id, record = '']) => byAddress.get(`${id}/${slug(record)}`) ?? []),
    ];
  };

  const readBy = ({ entries, components }: Read) => [
    ...entries.flatMap((entry) => byEntry.get(entry) ?? []),
    ...records.filter(({ component }) => components.includes(component as string)),
  ];

  return ({ status, component, entry, partOf, faces, isReworded }) => {
    if (partOf) return [causeOf(partOf)];
    if (game?.status === 'added') return [causeOf(game)];
    const drawn = [...artOn(faces), ...(faces.length > 0 ? fonts : []), ...(isReworded ? catalogue : [])];
    if (!component)
      return [...(isReworded || status !== 'changed' ? rulebook : []), ...pageLooks, ...drawn].map(causeOf);
    const { whole, settings, looks, typed, words, neighbours, parts } = sharedBy(component);
    if (whole.length > 0) return whole.map(causeOf);
    const read = readThrough([typedIn(entry), typed], kit.game);
    const ownWords = gameKeys.length > 0 ? wordsOf([typedIn(entry), read.values]) : '';
    const keys = gameKeys.filter((key) => {
      const name = `-${slug(NAMED.exec(key)?.[1] ?? `game ${key.split('.')[0]}`)}-`;
      return EVERYWHERE.test(key) || words.includes(name) || ownWords.includes(name);
    });
    // A new look makes no new card.
    const redrawn =
      status === 'changed' ? [...(faces.length > 0 ? looks : []), ...drawn, ...namedBy(entry), ...readBy(read)] : [];
    const near = parts.length <= MOST_NEIGHBOURS || component.kind === 'board' ? parts : [];
    const found = [...inGame(keys), ...[...new Set([...settings, ...redrawn, ...near])].map(causeOf)];
    if (found.length > 0) return found;
    // A colour may be reached through a table or a style, and one long text may shrink those of its whole deck.
    if (gameKeys.length > 0) return inGame(gameKeys);
    return neighbours.length <= MOST_NEIGHBOURS ? neighbours.map(causeOf) : [];
  };
}

/** Gives those of the replaced files that are drawn on some faces. A mark still holds its art's own path or file. */
function artFinder(replaced: readonly Change[], { context: { art } }: Kit): (faces: readonly Face[]) => Change[] {
  const byPath = new Map(replaced.map((change) => [change.id, change]));
  const owners = new Map<unknown, Change>();
  for (const name of new Set(art.lookups)) {
    const change = byPath.get(splitLayer(name)[0]);
    const found = change && unlessFaulty(() => art.find(`./${name}`, wholeFile('.')));
    if (!found) continue;
    for (const part of found.shapes?.map(({ path }) => path) ?? [found.picture?.file]) owners.set(part, change);
  }
  const inMarks = (marks: readonly Mark[]): Change[] =>
    marks.flatMap((mark) => {
      if (mark.kind === 'group') return inMarks(mark.marks);
      return mark.kind === 'text' ? [] : (owners.get(mark.kind === 'image' ? mark.picture.file : mark.path) ?? []);
    });
  return (faces) => (owners.size === 0 ? [] : [...new Set(faces.flatMap(({ marks }) => inMarks(marks)))]);
}
