import { fork } from 'node:child_process';
import { PassThrough } from 'node:stream';
import type { BuildResult } from '../../../pipeline/build.ts';
import type { DiffResult } from '../../../pipeline/diff.ts';
import type { ExportResult } from '../../../pipeline/export.ts';
import { causesFirst } from '../../../pipeline/live/last-good.ts';
import type { GameState } from '../../../pipeline/live/live-game.ts';
import { packageFile } from '../../../support/package-file.ts';
import { routeTo } from '../../../support/paths.ts';
import { describeProblems } from '../../problems.ts';
import { NOT_FOUND, type Reply } from '../../reply.ts';
import type { Editor } from '../editor.ts';
import { callFor } from './calls.ts';
import { offer } from './downloads.ts';
import type { JobNews, JobOutcome, JobRequest } from './protocol.ts';

type LibraryResult = Partial<BuildResult & ExportResult & DiffResult>;

/** Runs in a process of its own, which is ended if the page stops listening. */
export async function runJob({ workspace }: Editor, request: JobRequest): Promise<Reply> {
  const state = workspace.states.find(({ id }) => id === request.game);
  if (!state) return NOT_FOUND;
  const call = await callFor(workspace, state, request);
  const child = fork(packageFile('bin/job.js'), { execArgv: [], stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const body = new PassThrough().on('close', () => child.kill());
  const tell = (news: JobNews) => {
    if (body.writable) body[news.progress ? 'write' : 'end'](`${JSON.stringify(news)}\n`);
  };
  child.on('message', ({ result, ...news }: JobNews & { result?: LibraryResult }) =>
    tell(result ? { outcome: outcomeOf(result, workspace.root, state) } : news),
  );
  child.on('error', ({ message }) => tell({ failure: message }));
  child.on('close', () => tell({ failure: 'It stopped before it was done. The computer may be short of memory.' }));
  child.send(call);
  tell({ progress: { game: state.id, stage: 'checking', done: 0, total: 0 } });
  return { type: 'application/x-ndjson', body };
}

function outcomeOf(result: LibraryResult, root: string, state: GameState): JobOutcome {
  const { files = [], folders = [], diagnostics = [], report, editions = [], games = [] } = result;
  const { print, pull, printPages, pullPages } = games[0] ?? {};
  return {
    made: [
      ...files.map(({ path, pages, behind, onGrid }) => ({
        id: offer({ path }),
        path: routeTo(root, path),
        pages,
        behind,
        onGrid,
      })),
      ...folders.map((folder) => ({ id: offer(folder), path: routeTo(root, folder.path), files: folder.files.length })),
    ],
    problems: describeProblems(causesFirst(diagnostics), state.root),
    standInNames: result.standInNames ?? [],
    leftOut: folders.flatMap(({ leftOut }) => leftOut),
    notes: folders.flatMap(({ notes = [] }) => notes),
    isUnchanged: Boolean(result.unchanged?.length),
    changes: report === undefined ? undefined : { report, editions, print, pull, printPages, pullPages },
  };
}
