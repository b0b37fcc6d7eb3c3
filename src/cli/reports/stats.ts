import type { DeckStats, DrawStats, FieldStats, JointStats, MatchingCard, Ranking } from '../../index.ts';
import { plural } from '../../model/diagnostics/message.ts';
import { formatPercent, roundNumber } from '../../support/numbers.ts';
import { paint, safe } from '../terminal.ts';

const BAR_WIDTH = 30;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const WIDEST_LABEL = 24;
/** Counts of matches that are less likely than this are left to the JSON, once there are many. */
const NEGLIGIBLE = 0.0005;

interface StatsLine {
  label: string;
  amount: number;
  figures: string[];
}

export function formatStats(decks: readonly DeckStats[]): string {
  return decks.map(formatDeck).join('\n') || 'There are no decks. Name pieces with --only.\n';
}

function formatDeck(deck: DeckStats): string {
  const { game, id, title, noun, copies, records, fields, matches, ranking, odds, joint } = deck;
  const heading = `${paint('bold', safe(title))} (${safe(`${game}/${id}`)}): ${plural(copies, noun)}, ${records} different`;
  const charts = ranking ? formatRanking(ranking) : fields.map((field) => formatField(field, copies));
  if (odds) charts.push(formatOdds(odds, copies));
  if (joint) charts.push(formatJoint(joint, copies));
  if (matches?.length && !ranking) charts.push([`  ${paint('bold', 'matches')}`, ...matchLines(matches)].join('\n'));
  return `${[heading, ...charts].join('\n\n')}\n`;
}

function formatField({ field, bars, absent, summary }: FieldStats, total: number): string {
  const lines = [...bars, ...(absent > 0 ? [{ label: '(none)', copies: absent }] : [])].map(({ label, copies }) => ({
    label,
    amount: copies,
    figures: [String(copies), formatPercent(copies / total, 0)],
  }));
  const note = summary ? `mean ${roundNumber(summary.mean, 2)}, median ${summary.median}, sum ${summary.sum}` : '';
  return chart(field, note, lines);
}

function formatRanking({ by, records, unranked }: Ranking): string[] {
  const named = ({ name, count }: MatchingCard) => safe(name) + (count > 1 ? paint('dim', ` × ${count}`) : '');
  const numbers = records.flatMap(({ value }) => (typeof value === 'number' ? value : []));
  // As few places as keep the values apart, and the same for all, so that they line up.
  const keepsApart = (places: number) =>
    new Set(numbers.map((value) => roundNumber(value, places))).size === new Set(numbers).size;
  const places = numbers.every(Number.isInteger) ? 0 : ([2, 3, 4, 5].find(keepsApart) ?? 6);
  const values = records.map(({ value }) =>
    typeof value === 'number' ? roundNumber(value, places).toFixed(places) : safe(String(value)),
  );
  const width = Math.min(
    WIDEST_LABEL,
    values.reduce((most, { length }) => Math.max(most, length), 0),
  );
  const lines = records.map((record, index) => {
    const place = paint('dim', `${record.place}.`.padStart(String(records.length).length + 1));
    return `    ${place}  ${paint('cyan', values[index]?.padStart(width) ?? '')}  ${named(record)}`;
  });
  const left = unranked.map((record) => `    ${named(record)}: ${safe(record.reason)}`);
  const listed = (title: string, items: string[]) =>
    items.length > 0 ? [[`  ${paint('bold', title)}`, ...items].join('\n')] : [];
  return [...listed(`by ${safe(by)}`, lines), ...listed('not ranked', left)];
}

function formatOdds({ draw, where, matching, mean, chances }: DrawStats, total: number): string {
  const lines = chances
    .filter(({ exactly }) => chances.length <= 12 || exactly >= NEGLIGIBLE)
    .map(({ matches, exactly, atLeast }) => ({
      label: String(matches),
      amount: exactly,
      figures: [formatPercent(exactly, 2), ...(matches > 0 ? [`at least ${matches}:`, formatPercent(atLeast, 2)] : [])],
    }));
  return chart(`drawing ${draw}, where ${where}`, `${matching} of ${total} match, mean ${roundNumber(mean, 2)}`, lines);
}

function formatJoint({ draw, chance, conditions }: JointStats, total: number): string {
  const lines = conditions.flatMap(({ wanted, matching, chance, matches }) => [
    `    ${safe(wanted)}  ${paint('dim', `(${matching} of ${total} match, ${formatPercent(chance, 2)} alone)`)}`,
    ...matchLines(matches),
  ]);
  return [`  ${paint('bold', `drawing ${draw}, all of these: ${formatPercent(chance, 2)}`)}`, ...lines].join('\n');
}

function matchLines(matches: readonly MatchingCard[]): string[] {
  return matches.map(({ name, count }) => `${String(count).padStart(8)} × ${safe(name)}`);
}

function chart(title: string, note: string, lines: readonly StatsLine[]): string {
  const most = Math.max(...lines.map(({ amount }) => amount));
  const labels = lines.map(({ label }) =>
    safe(label.length > WIDEST_LABEL ? `${label.slice(0, WIDEST_LABEL - 1)}…` : label),
  );
  const widest = (texts: string[]) => Math.max(...texts.map(({ length }) => length));
  const rows = lines.map(({ amount, figures }, row) => {
    const eighths = Math.ceil((8 * BAR_WIDTH * amount) / most);
    const bar = ('█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7]).padEnd(BAR_WIDTH);
    const columns = figures.map((figure, column) =>
      figure.padStart(widest(lines.map((line) => line.figures[column] ?? ''))),
    );
    return `    ${labels[row]?.padStart(widest(labels))} ${paint('cyan', bar)} ${columns.join('  ')}`;
  });
  return [`  ${paint('bold', safe(title))}${note && `  ${paint('dim', `(${note})`)}`}`, ...rows].join('\n');
}
