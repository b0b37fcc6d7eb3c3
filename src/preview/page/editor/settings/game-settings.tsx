import { gameSchema } from '../../../../model/schema/game.ts';
import type { SettingsFile } from '../../../editor/settings-protocol.ts';
import { Empty } from '../../parts/empty.tsx';
import { FileLink } from '../../parts/file-link.tsx';
import { game, gameId, tiles, worstOf } from '../../state/game.ts';
import { urlOf, useAnswer } from '../../state/server.ts';
import { StrayProblems } from './other-keys.tsx';
import { Sample } from './samples.tsx';
import { SECTIONS } from './sections.tsx';

const SAMPLES = 6;

export function GameSettings() {
  const { data: file, failure } = useAnswer<SettingsFile>(gameId.value && urlOf('settings'), { isInStep: true });
  if (!file)
    return failure ? (
      <Empty>The game cannot be read. Mend the problems below, and its settings will be here.</Empty>
    ) : null;
  if (file.lock)
    return (
      <Empty>
        {file.lock.reason} <FileLink place={file.place} />
      </Empty>
    );
  const show = (index: number) => {
    const heading = document.getElementById(`settings-${index}`);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  };
  return (
    <>
      <nav class="tools settings-index" aria-label="Sections">
        {SECTIONS.map(({ title, keys }, index) => {
          const severity = worstOf(file.problems.filter(({ at }) => keys.includes(String(at[0]))))?.severity;
          return (
            <button key={title} type="button" class="quiet" onClick={() => show(index)}>
              {title}
              {severity && <span class={`dot ${severity}`} role="img" aria-label={severity} />}
            </button>
          );
        })}
      </nav>
      <div class="beside">
        <div class="settings">
          <StrayProblems file={file} schema={gameSchema} />
          {SECTIONS.map(({ title, about, Body }, index) => (
            <section key={title}>
              <h2 id={`settings-${index}`} tabIndex={-1}>
                {title}
              </h2>
              {about && <p class="note">{about}</p>}
              <Body file={file} />
            </section>
          ))}
        </div>
        <Samples />
      </div>
    </>
  );
}

/** The first of each component, then the second of each, and so on. */
function Samples() {
  const groups = game.value?.groups ?? [];
  const keys = Array.from({ length: SAMPLES }, (_, index) => groups.flatMap(({ things }) => things[index]?.key ?? []));
  const shown = keys
    .flat()
    .slice(0, SAMPLES)
    .flatMap((key) => tiles.value.get(key) ?? []);
  if (shown.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="effects" aria-label="How it prints" tabIndex={0}>
      {shown.map((tile) => (
        <Sample key={tile.id} tile={tile} width={176} />
      ))}
    </section>
  );
}
