import manifest from '../../../package.json' with { type: 'json' };
import { CODES } from '../../model/diagnostics/codes.ts';
import { type Report, repositoryPath } from './report.ts';

/** In a message, square brackets would make a link of a card's text, and braces a placeholder. */
const literal = (text: string) => text.replace(/\[([^[\]]*)\](?=\()/g, '\\[$1\\]').replace(/[{}]/g, '$&$&');

/** SARIF 2.1.0, with the parts that GitHub's code scanning asks for. */
export function formatSarif(report: Report): string {
  const codes = [...new Set(report.diagnostics.map(({ code }) => code))];
  const rules = codes.map((id) => {
    const { summary: text, severity: level } = CODES[id];
    return {
      id,
      shortDescription: { text },
      fullDescription: { text },
      help: { text },
      defaultConfiguration: { level },
    };
  });
  const results = report.diagnostics.map(({ severity, code, message, hint, file, line, column, source = '' }) => {
    const uri = repositoryPath(report, file).split('/').map(encodeURIComponent).join('/');
    const endColumn = Math.max(column, source.trimEnd().length) + 1;
    const region = { startLine: line, startColumn: column, endLine: line, endColumn };
    return {
      ruleId: code,
      ruleIndex: codes.indexOf(code),
      level: severity,
      message: { text: literal(`${message}\n${hint}`) },
      locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
    };
  });
  const run = {
    tool: { driver: { name: 'kitpress', version: manifest.version, rules } },
    columnKind: 'utf16CodeUnits',
    results,
  };
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`;
}
