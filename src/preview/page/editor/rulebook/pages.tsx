import { useEffect, useRef } from 'preact/hooks';
import type { RulebookText } from '../../../editor/rulebook-protocol.ts';
import type { ThingSource } from '../../../protocol.ts';
import { FaceView } from '../../gallery/face.tsx';
import { useSize } from '../../parts/use-size.ts';
import { classes } from '../../parts/words.ts';
import { type GalleryTile, game, tiles } from '../../state/game.ts';
import { urlOf, useAnswer } from '../../state/server.ts';

const [EDGE, WIDEST] = [28, 900];

interface PagesProps {
  book: RulebookText;
  /** That of the caret. */
  line: number;
  onPoint(line: number): void;
}

/** The printed pages, which keep the caret's passage in sight. A click on a passage takes the caret there. */
export function Pages({ book, line, onPoint }: PagesProps) {
  const pane = useRef<HTMLElement>(null);
  const width = Math.min(WIDEST, useSize(pane).width - 2 * EDGE);
  const group = game.value?.groups.find(({ kind }) => kind === 'rulebook');
  const start = book.passages.reduce(
    (last, passage) => (passage.line <= line ? Math.max(last, passage.line) : last),
    0,
  );
  const pages = group?.things.flatMap(({ key }) => tiles.value.get(key) ?? []) ?? [];
  const current = book.passages.find((passage) => passage.line === start)?.key ?? pages[0]?.id;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section ref={pane} class="book-pages" aria-label="The pages" tabIndex={0}>
      {group?.isStale && <p class="trouble warning">Something is broken, so these are the last good pages.</p>}
      {pages.length === 0 && <p class="note">Nothing is printed yet.</p>}
      {width > 0 &&
        pages.map((tile) => (
          <Page
            key={tile.id}
            {...{ tile, width, onPoint }}
            file={book.place.file}
            start={tile.id === current ? start : undefined}
          />
        ))}
    </section>
  );
}

interface PageProps extends Pick<PagesProps, 'onPoint'> {
  tile: GalleryTile;
  width: number;
  file: string;
  /** Where the caret's passage starts, if it is on this page. */
  start?: number;
}

function Page({ tile, width, file, start, onPoint }: PageProps) {
  const { data } = useAnswer<ThingSource>(urlOf('source', { thing: tile.id }));
  const page = useRef<HTMLDivElement>(null);
  const passages = (data?.sides[0] ?? []).flatMap(({ outline, links }) => {
    const link = links.find((one) => one.file === file);
    return link ? { outline, line: link.line } : [];
  });
  const here = passages.find(({ line }) => line === start)?.outline;
  useEffect(() => {
    if (start !== undefined) page.current?.querySelector('.here')?.scrollIntoView({ block: 'nearest' });
  }, [start, here]);
  return (
    <div ref={page}>
      <FaceView tile={tile} picture={tile.thing.front} width={width}>
        {passages.map(({ outline, line }, index) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the keys move the caret in the text itself
          <path
            key={index}
            class={classes('passage', line === start && 'here')}
            d={outline}
            onClick={() => onPoint(line)}
          />
        ))}
      </FaceView>
    </div>
  );
}
