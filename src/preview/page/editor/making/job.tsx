// Work that the server does at length, and what came of it.
import { signal } from '@preact/signals';
import { Download, FileText, Folder } from 'lucide-preact';
import { capitalised } from '../../../../model/names.ts';
import type { JobNews, JobRequest, MadeFile } from '../../../editor/making/protocol.ts';
import type { PageProblem } from '../../../protocol.ts';
import { ProblemItem } from '../../parts/problem.tsx';
import { counted, dotted } from '../../parts/words.ts';
import { game } from '../../state/game.ts';
import { inTurn, urlOf, whyOffline } from '../../state/server.ts';
import { post } from '../saving/send.ts';
import { withControls } from './words.ts';

const MOST_LISTED = 30;

export class Job {
  /** The last that was heard, and of what. Undefined before it starts, and once it is stopped. */
  readonly news = signal<(JobNews & { request: JobRequest }) | undefined>(undefined);
  /** Of the game, as it was when the work began. */
  version?: number;
  #turn = 0;
  #reader?: ReadableStreamDefaultReader<string>;

  get isRunning(): boolean {
    return this.news.value?.progress !== undefined;
  }

  /** It takes the place of any that is running. Resolves when it is over. */
  async run(request: JobRequest): Promise<void> {
    this.stop();
    const turn = this.#turn;
    const hear = (news: JobNews) => turn === this.#turn && (this.news.value = { ...news, request });
    hear({ progress: { game: request.game, stage: 'checking', done: 0, total: 0 } });
    try {
      // What has just been typed is saved first.
      const { body } = await inTurn(() => {
        this.version = game.peek()?.version;
        return post('job', request);
      });
      const reader = (body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
      if (turn !== this.#turn) return void reader.cancel();
      this.#reader = reader;
      const next = () => reader.read().catch(() => Promise.reject(new Error(whyOffline())));
      for (let rest = '', part = await next(); !part.done; part = await next()) {
        const lines = part.value.split('\n');
        lines[0] = rest + lines[0];
        rest = lines.pop() as string;
        for (const line of lines) hear(JSON.parse(line));
      }
    } catch (error) {
      hear({ failure: (error as Error).message });
    }
  }

  stop(): void {
    this.#turn++;
    this.#reader?.cancel().catch(() => {});
    this.news.value = undefined;
  }
}

/** A component's, by its id. */
export const titleOf = (id: string) => game.value?.groups.find((group) => group.id === id)?.title ?? id;

export function JobView({ job }: { job: Job }) {
  const { progress, failure, outcome } = job.news.value ?? {};
  const { made = [], problems = [], standInNames = [], leftOut = [], notes = [], isUnchanged, changes } = outcome ?? {};
  const isStopped = outcome && made.length === 0 && !isUnchanged && !changes;
  return (
    <div class="job">
      {progress && (
        <div class="job-progress">
          <span>
            {capitalised(progress.stage)}
            {progress.total > 0 ? `: ${progress.done} of ${progress.total}` : '…'}
          </span>
          <progress
            aria-label="Progress"
            {...(progress.total > 0 && { value: progress.done, max: progress.total })}
            key={progress.stage}
          />
          <button type="button" onClick={() => job.stop()}>
            Stop
          </button>
        </div>
      )}
      <div role="status">
        {failure && <p class="trouble error">{withControls(failure)}</p>}
        {isStopped && (
          <p class="trouble error">
            <b>Nothing was made.</b> Mend the errors below first.
          </p>
        )}
        {isUnchanged && <p class="note">Nothing has to be printed or taken out of the box.</p>}
        {made.map((file) => (
          <Made key={file.id} file={file} />
        ))}
        {made.length > 0 && job.version !== game.value?.version && (
          <p class="trouble warning">The game has changed since this was made. Make it again to take that in.</p>
        )}
      </div>
      {notes.map((note) => (
        <p key={note} class="note">
          {withControls(note)}
        </p>
      ))}
      <Names title="These have a stand-in for their picture" names={standInNames} />
      <Names title="Left out, as this format has no place for them" names={leftOut.map(titleOf)} />
      {problems.length > 0 && !changes && <Problems problems={problems} isOpen={isStopped} />}
    </div>
  );
}

function Made({ file: { id, path, pages, files, behind, onGrid } }: { file: MadeFile }) {
  const Icon = files === undefined ? FileText : Folder;
  return (
    <div class="made">
      <Icon size={22} aria-hidden="true" />
      <p>
        <b>{path}</b>
        <span class="note">
          {dotted(
            files === undefined ? counted(pages ?? 0, 'page') : counted(files, 'file'),
            behind && `to go behind ${pages === 1 ? 'page' : 'pages'} ${[...new Set(behind)].join('–')} of the fronts`,
            onGrid && `on your labels or perforated card: p. ${onGrid}`,
            files === undefined && 'print at 100%',
          )}
        </span>
      </p>
      <a class="primary" href={urlOf('made', { id })} download>
        <Download size={15} aria-hidden="true" /> Download{files !== undefined && ' ZIP'}
      </a>
    </div>
  );
}

function Names({ title, names }: { title: string; names: string[] }) {
  const rest = names.length - MOST_LISTED;
  return names.length === 0 ? null : (
    <p class="trouble warning">
      <b>{title}:</b> {names.slice(0, MOST_LISTED).join(', ')}
      {rest > 0 && `, and ${rest} more`}
    </p>
  );
}

export function Problems({ problems, isOpen }: { problems: PageProblem[]; isOpen?: boolean }) {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  return (
    <details class="job-problems" open={isOpen}>
      <summary>{dotted(errors > 0 && counted(errors, 'error'), warnings > 0 && counted(warnings, 'warning'))}</summary>
      <ul>
        {problems.slice(0, MOST_LISTED).map((problem, index) => (
          <ProblemItem key={index} problem={{ ...problem, hint: withControls(problem.hint) }} />
        ))}
      </ul>
      {problems.length > MOST_LISTED && <p class="note">And {problems.length - MOST_LISTED} more.</p>}
    </details>
  );
}
