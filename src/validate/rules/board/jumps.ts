import { Fault } from '../../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../../model/diagnostics/message.ts';
import type { Key } from '../../../model/diagnostics/origin.ts';
import { composed } from '../../../model/names.ts';
import { type Fields, isFields, own, type Value } from '../../../model/value.ts';
import type { Rule } from '../rule.ts';
import { type GraphNode, joinNodes, selectAt, type Terrain } from './graph.ts';

/** What one jump costs of the game's steps. It keeps a jump between all the cells of a large board out of memory. */
const JUMP_STEPS = 100;

/** Adds the steps of the rule's `jumps`. */
export async function addJumps(rule: Rule, ground: Terrain): Promise<void> {
  const { jumps = [] } = rule.data;
  const listed = [jumps].flat();
  if (listed.some((jump) => ground.all.some(({ id }) => id === jump))) {
    const hint = `Write \`jumps: { between: [${listed.filter((jump) => !isFields(jump)).join(', ')}] }\`.`;
    throw rule.fault('jumps', 'an id alone is not a jump', hint);
  }
  for (const [index, jump] of listed.entries())
    await addJump(jump, Array.isArray(jumps) ? ['jumps', index] : ['jumps'], rule, ground);
}

async function addJump(typed: Value, keys: Key[], rule: Rule, ground: Terrain): Promise<void> {
  const jump = isFields(typed) ? typed : { between: typed };
  const endsAt = (key: string) => endsOf(jump[key] as Value, jump === typed ? [...keys, key] : keys, rule, ground);
  const starts = await endsAt(isTwoWay(jump, keys, rule) ? 'between' : 'from');
  const ends = jump.to === undefined ? starts : await endsAt('to');
  if (starts.length === 0 || ends.length === 0) return;
  const fields = [jump.per ?? []].flat().map((name) => rule.field(String(name), [...keys, 'per']));
  const valuesOf = ({ row }: GraphNode, field: string) => [own(row.values, field) ?? []].flat();
  const arePaired = (start: GraphNode, end: GraphNode) =>
    start !== end &&
    fields.every((field) => valuesOf(start, field).some((value) => valuesOf(end, field).includes(value)));
  rule.gameScope.meter.spend(starts.length * ends.length * JUMP_STEPS);
  for (const start of starts) {
    const paired = ends.filter((end) => arePaired(start, end));
    const sharing = fields.length > 0 ? ` with the same ${fields.join(' and ')}` : '';
    if (paired.length === 0)
      rule.fail(`the jump from ${start.name} has no other end${sharing} to go to`, { row: start.row });
    for (const end of paired) joinNodes(start, end, jump.cost as number | undefined);
  }
}

function isTwoWay({ between, from, to }: Fields, keys: Key[], rule: Rule): boolean {
  const isOneWay = between === undefined;
  if ([from, to].every((end) => (end !== undefined) === isOneWay)) return !isOneWay;
  const hint = 'Write `between` for a jump that goes both ways, or `from` and `to` for one that does not.';
  throw rule.fault(keys, 'this jump needs either `between`, or both `from` and `to`', hint);
}

/** The ends are given as an expression, or as a list of ids. */
async function endsOf(typed: Value, keys: Key[], rule: Rule, ground: Terrain): Promise<GraphNode[]> {
  const byId = new Map(ground.all.map((node) => [node.id, node]));
  const isId = (value: Value) => byId.has(composed(String(value)));
  if (!Array.isArray(typed) && !isId(typed)) return selectAt(rule, keys, ground);
  const named = [typed].flat().map((id, index) =>
    rule.read([...keys, index], () => {
      if (isId(id)) return byId.get(composed(String(id))) as GraphNode;
      const onBoard = [...byId.keys()].find((known) => known.endsWith(`/${id}`));
      const hint = onBoard ? `Say which board, as in ${onBoard}.` : suggest(String(id), byId.keys());
      throw new Fault('broken-reference', `there is no ${rule.set.noun} ${quote(id)} in ${ground.id}`, hint);
    }),
  );
  return [...new Set(named)];
}
