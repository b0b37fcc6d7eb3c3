import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { formatDiff } from '../../src/cli/reports/diff.ts';
import { diff, UsageError } from '../../src/index.ts';
import { DECK, folder, kitpress, project, writeFiles } from '../support/project.ts';
import { commit, deck, edited, git, PLAIN, reprinted } from './support.ts';

const since = (root, options) => diff({ root, ref: 'v1', ...options });
const [OLD, NEW] = [deck('name: Bolt, text: old'), deck('name: Bolt, text: new')];
const EDIT = [{ status: 'changed', id: 'bolt', fields: [{ field: 'text', before: 'old', after: 'new' }] }];

describe('diff', () => {
  it('lists records field by field, and follows a rename', async () => {
    const root = edited(
      deck('name: Bolt, cost: 1, text: zap', 'name: Ward, text: block', 'name: Gone, text: lost'),
      deck('name: Fresh, text: found', 'name: Shield, text: block', 'name: Bolt, cost: +1, count: 2'),
    );
    expect((await since(root)).games[0].changes).toMatchObject([
      { status: 'added', kind: 'record', component: 'deck', id: 'fresh' },
      { status: 'changed', id: 'shield', fields: [{ field: 'name', before: 'Ward', after: 'Shield' }] },
      {
        status: 'changed',
        fields: [
          { field: 'cost', before: 1, after: '+1' },
          { field: 'count', before: 1, after: 2 },
          { field: 'text', before: 'zap', after: undefined },
        ],
      },
      { status: 'removed', id: 'gone' },
    ]);
  });

  it('calls a card that has no `name` by its fields, but not by a hidden one', async () => {
    const sheet = (cost) => ({ 'data/cards/g/c.csv': `Beast,Secret,Cost\nBear,Zanzibar,${cost}\n` });
    const root = edited(sheet(1), sheet(2));
    expect((await since(root)).games[0].changes).toMatchObject([{ name: 'beast: Bear, secret: Zanzibar, cost: 2' }]);
    const { report } = await since(root, { format: 'markdown', hide: ['secret'] });
    expect(report).toContain('beast: Bear, cost: 2');
    expect(report).not.toContain('Zanzibar');
  });

  it('lists changes to the game, templates, components and the rulebook', async () => {
    const root = edited(
      {
        ...OLD,
        'data/games/g.yaml': 'title: Game\ntables: { a: { b: 1 } }',
        'data/rulebooks/g.md': 'Hi.\n\nDraw 2.',
        'data/games/h.yaml': 'title: H',
      },
      {
        'data/games/g.yaml': 'title: Game\ntables: { a: { b: 2 } }',
        'templates/plain.yaml': 'text: "{{name}} {{text}}"\npadding: 6mm\n',
        'data/cards/g/more.yaml': 'cards: [{ name: X }]',
        'data/rulebooks/g.md': 'Hi.\n\nDraw 3.',
      },
    );
    rmSync(join(root, 'data/games/h.yaml'));
    expect((await since(root)).games.flatMap(({ changes }) => changes)).toMatchObject([
      { kind: 'game', fields: [{ field: 'tables.a.b', before: 1, after: 2 }] },
      { kind: 'template', id: 'plain', fields: [{ field: 'padding', before: '5mm', after: '6mm' }] },
      { kind: 'component', id: 'more', status: 'added' },
      { kind: 'rulebook', fields: [{ field: 'line 3', before: 'Draw 2.', after: 'Draw 3.' }] },
      { kind: 'game', id: 'h', status: 'removed' },
    ]);
  });

  it('names the keys that differ when boxes are put into a template, or taken out', async () => {
    const template = (...boxes) => ({ 'templates/plain.yaml': JSON.stringify({ column: boxes }) });
    const [name, text] = [{ text: '{{name}}' }, { text: '{{text}}', color: 'red' }];
    const short = template(name, text);
    const long = template({ row: [{ text: 'New' }] }, name, { height: '1mm' }, { ...text, color: 'blue' });
    const fields = async (before, after) =>
      (await since(edited({ ...OLD, ...before }, after))).games[0].changes[0].fields;
    expect(await fields(short, long)).toEqual([
      { field: 'column.1.row.1.text', after: 'New' },
      { field: 'column.3.height', after: '1mm' },
      { field: 'column.4.color', before: 'red', after: 'blue' },
    ]);
    expect(await fields(long, short)).toEqual([
      { field: 'column.1.row.1.text', before: 'New' },
      { field: 'column.3.height', before: '1mm' },
      { field: 'column.2.color', before: 'blue', after: 'red' },
    ]);
  });

  it('does not say that nothing has changed when a file cannot be read', () => {
    expect(kitpress(edited(OLD, { [DECK]: 'cards: [' }), 'diff', 'v1')).toMatchObject({ status: 1, stdout: '' });
  });

  it('prints text and JSON, and passes', () => {
    const root = edited(OLD, deck('name: Bolt, text: "new\\n::error::x"'));
    const { status, stdout } = kitpress(root, 'diff', 'v1');
    expect(status).toBe(0);
    expect(stdout).toContain('  ~ deck: Bolt\n      text: "old" → "new\\n::error::x"\n');
    expect(JSON.parse(kitpress(root, 'diff', 'HEAD', '--format', 'json').stdout)).toMatchObject({
      games: [{ game: 'g', print: [{ id: 'bolt', count: 1 }] }],
      diagnostics: [],
    });
    writeFiles(root, OLD);
    expect(kitpress(root, 'diff', 'v1').stdout).toBe('Nothing has changed since v1.\n');
    expect(kitpress(root, 'build', '--since', 'v1').stdout).toBe('g has nothing to reprint since v1.\n');
  });

  it('does not take a file that is broken now for a removed deck', async () => {
    const { ok, games } = await since(edited(OLD, { [DECK]: 'cards: [' }));
    expect({ ok, games }).toEqual({ ok: false, games: [] });
  });

  it('compares a spreadsheet that has no project', async () => {
    const root = writeFiles(commit(folder({ 'a.csv': 'name,text\nBolt,old\n' })), { 'a.csv': 'name,text\nBolt,new\n' });
    expect((await since(root, { targets: ['a.csv'] })).games[0].changes).toMatchObject(EDIT);
  });
});

describe('reading a commit', () => {
  it('finds a project in a subfolder', async () => {
    const top = folder({ 'data/games/other.yaml': 'title: Other' });
    const root = writeFiles(join(top, 'my gäme*'), { 'data/games/g.yaml': 'title: Game', ...PLAIN, ...OLD });
    commit(top);
    expect((await since(writeFiles(root, NEW))).games).toMatchObject([{ changes: EDIT }]);
  });

  it('takes all of a game that did not exist as new', async () => {
    const root = writeFiles(join(commit(folder({ a: 'a' })), 'later'), {
      'data/games/g.yaml': 'title: Game',
      ...PLAIN,
      ...NEW,
    });
    expect(await reprinted(root)).toMatchObject({ body: expect.stringContaining('Bolt new'), diagnostics: [] });
  });

  it('warns of errors at the commit, and goes on', async () => {
    const { body, diagnostics } = await reprinted(edited({ [DECK]: 'cards: [' }, NEW));
    expect(body).toContain('Bolt new');
    expect(diagnostics).toMatchObject([
      { code: 'errors-at-ref', severity: 'warning', message: expect.stringContaining(DECK) },
    ]);
  });

  it('follows links inside the project, and no others', async () => {
    const root = project({ 'shared/plain.yaml': PLAIN['templates/plain.yaml'], ...OLD });
    symlinkSync('shared', join(root, 'templates'));
    const away = join(folder({ 'away.yaml': 'cards: [{ name: Private }]' }), 'away.yaml');
    const links = { away, loop: 'loop.yaml' };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, `data/cards/g/${name}.yaml`));
    commit(root);
    for (const name of Object.keys(links)) rmSync(join(root, `data/cards/g/${name}.yaml`));
    const result = await since(root);
    expect(result.games.flatMap(({ print }) => print)).toEqual([]);
    expect(JSON.stringify(result)).not.toContain('Private');
  });

  it('knows an unchanged file by its Git LFS pointer', async () => {
    const oid = createHash('sha256').update(OLD[DECK]).digest('hex');
    const root = edited({ [DECK]: `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize 9\n` }, OLD);
    expect(await since(root)).toEqual({ ok: true, diagnostics: [], editions: [], games: [] });
  });

  it('leaves the working tree and index alone, and runs no hook or filter', async () => {
    const root = edited({ ...OLD, '.gitattributes': '*.yaml filter=mark diff=mark\n' }, NEW);
    const marker = join(folder(), 'ran');
    const script = join(root, '.git/hooks/post-checkout');
    writeFileSync(script, `#!/bin/sh\ntouch '${marker}'\n`, { mode: 0o755 });
    for (const key of ['filter.mark.smudge', 'filter.mark.clean', 'diff.mark.textconv', 'core.fsmonitor'])
      git(root, 'config', key, script);
    const index = readFileSync(join(root, '.git/index'));
    expect((await since(root)).games[0].changes).toMatchObject(EDIT);
    await expect(since(root, { ref: `:${DECK}` })).rejects.toThrow(UsageError);
    expect(existsSync(marker)).toBe(false);
    expect(readFileSync(join(root, '.git/index'))).toEqual(index);
    expect(readFileSync(join(root, DECK), 'utf8')).toBe(NEW[DECK]);
  });

  it.each(['v2', '', '--help', 'v1; echo', 'v1\nHEAD', 'v1:data', 'v1..HEAD'])('refuses the ref %j', async (ref) => {
    await expect(since(edited(OLD, NEW), { ref })).rejects.toThrow(/no commit, tag or branch/);
  });

  it('explains a folder that is no repository', () => {
    const { status, stderr } = kitpress(project({ ...PLAIN, ...OLD }), 'build', '--since', 'v1');
    expect(status).toBe(2);
    expect(stderr).toMatch(/^error: There is no snapshot "v1", nor any other yet.*kitpress snapshot NAME/);
  });
});

it('names a catalogue that has changed, unless an edition is being compared', async () => {
  const root = project({ ...PLAIN, ...OLD });
  for (const lang of ['de', 'fr']) kitpress(root, 'translate', lang);
  commit(root);
  const path = join(root, 'data/translations/g/de.po');
  writeFileSync(path, readFileSync(path, 'utf8').replace('msgid "old"\nmsgstr ""', 'msgid "old"\nmsgstr "alt"'));
  expect(await since(root)).toMatchObject({ games: [], editions: ['de'] });
  expect((await since(root, { lang: 'de' })).editions).toEqual([]);
  expect(kitpress(root, 'diff', 'v1').stderr).toContain('Add --lang de');
});

it('names a picture that has been replaced, beside any other edit', async () => {
  const game = { 'data/games/g.yaml': 'title: Game\nicons: { a: a.svg, b: b.svg }' };
  const drawn = (fill) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="${fill}" d="M0 0h9v9z"/></svg>`;
  const root = edited(
    { ...OLD, ...game, 'data/games/a.svg': drawn('red'), 'data/games/b.svg': drawn('red') },
    { ...NEW, 'data/games/a.svg': drawn('blue') },
  );
  expect((await since(root)).games[0].changes).toMatchObject([...EDIT, { kind: 'art', id: 'data/games/a.svg' }]);
  expect(kitpress(root, 'diff', 'v1').stdout).toContain('~ data/games/a.svg');
});

it('of a long text, only the words round a change are listed', () => {
  const story = (word) => `${'The road winds on. '.repeat(30)}You meet a ${word}. ${'Night falls. '.repeat(30)}`;
  const fields = [{ field: 'text', before: story('fox'), after: story('wolf') }];
  const changes = [{ status: 'changed', kind: 'record', component: 'tales', id: 'a', name: 'A', fields }];
  const said = formatDiff(
    [{ game: 'g', changes, effects: [], print: [], pull: [], printPages: [], pullPages: [] }],
    'v1',
  );
  expect(said).toMatch(/text: ….{1,50}a fox\..{1,50}…\n +→ ….{1,50}a wolf\..{1,50}…\n/);
});
