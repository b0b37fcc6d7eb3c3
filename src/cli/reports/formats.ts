import { formatGithub } from './github.ts';
import { formatJunit } from './junit.ts';
import { formatPretty } from './pretty.ts';
import { describeChecked, describeStandIns, type Report } from './report.ts';
import { formatSarif } from './sarif.ts';

function pretty(report: Report): string {
  const found = formatPretty(report.diagnostics, process.stdout) || `${describeChecked(report)}: no problems.\n`;
  return found + describeStandIns(report);
}

export const FORMATS = {
  pretty,
  json: ({ diagnostics, checked, standIns }: Report) =>
    `${JSON.stringify({ diagnostics, checked, standIns }, null, 2)}\n`,
  github: (report: Report) => formatGithub(report) + pretty(report),
  sarif: formatSarif,
  junit: formatJunit,
};
