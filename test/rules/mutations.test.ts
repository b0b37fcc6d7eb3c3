import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDocument } from 'yaml';
import { loadProjects } from '../../src/load/index.ts';
import { Problems } from '../../src/model/diagnostics/diagnostic.ts';
import { fillValues } from '../../src/pipeline/values.ts';
import { validateGame } from '../../src/validate/index.ts';
import { folder, REPOSITORY } from '../support/project.ts';

const SEED = 20;
const TRIALS = 3;

/** Everything but layout, which no mutation here needs and which would make each trial slow. */
async function validated(root, id) {
  const problems = new Problems();
  const [{ games }] = await loadProjects(root, [id], problems);
  await fillValues(games[0], problems);
  await validateGame(games[0], problems);
  return { game: games[0], errors: problems.list().filter(({ severity }) => severity === 'error') };
}

const fileOf = ({ origin }) => origin.source.file;
const isYaml = (record) => /\.ya?ml$/.test(fileOf(record));
const swapped = (name) => name[0] + name[2] + name[1] + name.slice(3);

/** The listed cards and pieces, each once, however often `matrix` or `per-player` repeats it. */
function recordsOf(game) {
  return game.components
    .filter(({ kind, data }) => kind !== 'board' && (data.cards ?? data.pieces))
    .flatMap((component) =>
      [...new Map(component.entries.map((entry) => [entry.origin, entry])).values()]
        .filter((entry) => entry.count > 0 && isYaml(entry))
        .map((entry) => ({ component, entry, file: fileOf(entry), path: entry.origin.path })),
    );
}

/** A wrong total has no record to blame, so it is reported where the total is stated, and names the component. */
const miscounted =
  ({ component, file }) =>
  ({ file: found, message }) =>
    found === file ||
    found === fileOf(component) ||
    (found.startsWith('data/games/') && message.includes(component.id));

const inFile = (file, code) => (error) => error.file === file && error.code === code;

/** Each gives every way to make its mistake in a game: the file, the edit, and what must be reported. */
const MUTATIONS = {
  'dropping a card': (game) =>
    recordsOf(game).map((record) => ({
      ...record,
      edit: (yaml) => yaml.deleteIn(record.path),
      isCaught: miscounted(record),
    })),

  'changing a count': (game) =>
    recordsOf(game).map((record) => ({
      ...record,
      edit: (yaml) => yaml.setIn([...record.path, 'count'], record.entry.count + 1),
      isCaught: miscounted(record),
    })),

  'breaking a reference': (game) =>
    recordsOf(game).flatMap(({ entry, file, path }) =>
      Object.keys(entry.references ?? {})
        .filter((field) => !entry.fieldOrigins?.[field])
        .map((field) => ({
          file,
          path: [...path, field],
          edit: (yaml) =>
            yaml.setIn([...path, field], Array.isArray(entry.fields[field]) ? ['nowhere-at-all'] : 'nowhere-at-all'),
          isCaught: inFile(file, 'broken-reference'),
        })),
    ),

  'misspelling a key': (game) => {
    const documents = [game, ...game.components]
      .filter(isYaml)
      .map((each) => ({ file: fileOf(each), path: [], keys: each.data }));
    const records = recordsOf(game)
      .filter(({ component }) => component.fieldTypes)
      .map(({ entry, file, path }) => ({
        file,
        path,
        keys: Object.fromEntries(Object.entries(entry.fields).filter(([field]) => !entry.fieldOrigins?.[field])),
      }));
    return [...documents, ...records].flatMap(({ file, path, keys }) =>
      Object.keys(keys)
        .filter((key) => key.length > 3 && swapped(key) !== key)
        .map((key) => ({
          file,
          path: [...path, key],
          edit(yaml) {
            const value = yaml.getIn([...path, key], true) ?? keys[key];
            yaml.deleteIn([...path, key]);
            yaml.setIn([...path, swapped(key)], value);
          },
          isCaught: inFile(file, 'unknown-key'),
        })),
    );
  },

  'flipping a relation': (game) =>
    [game, ...game.components]
      .flatMap(({ data }) => data.rules ?? [])
      .filter((rule) => rule.beats && !rule.in && game.tables[rule.beats])
      .flatMap(({ beats }) => {
        const chart = game.tables[beats];
        const listed = (member) => [chart[member] ?? []].flat();
        return Object.keys(chart).flatMap((winner) =>
          listed(winner).map((loser) => ({
            file: fileOf(game),
            path: ['tables', beats, winner, loser],
            edit(yaml) {
              yaml.setIn(
                ['tables', beats, winner],
                listed(winner).filter((other) => other !== loser),
              );
              yaml.setIn(['tables', beats, loser], [...listed(loser), winner]);
            },
            isCaught: inFile(fileOf(game), 'rule-failed'),
          })),
        );
      }),
};

const kits = [];
for (const source of [
  REPOSITORY,
  join(REPOSITORY, 'test/fixtures/dead-drop'),
  join(REPOSITORY, 'test/fixtures/duel'),
]) {
  if (!existsSync(join(source, 'data/games'))) continue;
  const root = folder();
  for (const part of ['data', 'templates'].filter((name) => existsSync(join(source, name)))) {
    cpSync(join(source, part), join(root, part), { recursive: true });
  }
  for (const id of readdirSync(join(root, 'data/games')).map((name) => parse(name).name)) {
    kits.push({ id, root, ...(await validated(root, id)) });
  }
}

describe.each(kits)('$id', ({ id, root, game, errors }) => {
  it('has no errors to begin with', () => expect(errors).toEqual([]));

  for (const [name, findAll] of Object.entries(MUTATIONS)) {
    const all = findAll(game);
    if (all.length === 0) continue;
    it(`is caught ${name}`, async () => {
      for (const { file, path, edit, isCaught } of new Set(
        fc.sample(fc.constantFrom(...all), { seed: SEED, numRuns: TRIALS }),
      )) {
        const original = readFileSync(join(root, file), 'utf8');
        const yaml = parseDocument(original);
        edit(yaml);
        writeFileSync(join(root, file), yaml.toString({ lineWidth: 0, verifyAliasOrder: false }));
        const found = (await validated(root, id)).errors;
        writeFileSync(join(root, file), original);
        expect(found, `${file}: ${path.join('.')}`).toSatisfy((reported) => reported.some(isCaught));
      }
    });
  }
});

it.each(Object.keys(MUTATIONS))('tries %s on some kit', (name) => {
  expect(kits.flatMap(({ game }) => MUTATIONS[name](game)).length).toBeGreaterThan(0);
});
