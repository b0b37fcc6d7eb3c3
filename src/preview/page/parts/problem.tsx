import type { PageProblem } from '../../protocol.ts';
import { FileLink } from './file-link.tsx';

export function ProblemItem({ problem, onShow }: { problem: PageProblem; onShow?(): void }) {
  const { severity, code, message, hint, source, column } = problem;
  return (
    <li class={`problem ${severity}`}>
      <p class="message">{message}</p>
      <p class="where">
        <FileLink place={problem} />
        <span>
          {severity}: {code}
        </span>
        {onShow && (
          <button type="button" class="link" onClick={onShow}>
            Show
          </button>
        )}
      </p>
      {source !== undefined && <Excerpt source={source} at={column - 1} />}
      <p class="hint">{hint}</p>
    </li>
  );
}

function Excerpt({ source, at }: { source: string; at: number }) {
  return (
    <code>
      {(at > 60 ? `…${source.slice(at - 60, at)}` : source.slice(0, at)).trimStart()}
      <mark>{source[at] ?? ' '}</mark>
      {source.slice(at + 1, at + 200)}
    </code>
  );
}
