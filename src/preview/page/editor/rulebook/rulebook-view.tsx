import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RulebookText } from '../../../editor/rulebook-protocol.ts';
import { Empty } from '../../parts/empty.tsx';
import { game, gameId } from '../../state/game.ts';
import { connection, urlOf, useAnswer } from '../../state/server.ts';
import { drafts, keyOfTarget } from '../saving/drafts.ts';
import { act } from '../saving/send.ts';

const starter = (title: string) => `# ${title}

Say in a line or two what the game is about, and how it is won.

## Contents

{contents}

## Set-up

1. Shuffle the cards.
2. Choose who goes first.

## A turn

Say what a player does.

## The end

Say when the game ends, and who wins.
`;

async function loadWriting() {
  const { Writing } = await import('./writing.tsx');
  return { Writing };
}

export function RulebookView() {
  const { data: book, failure } = useAnswer<RulebookText>(gameId.value && urlOf('rulebook'), { isInStep: true });
  const [loaded, setLoaded] = useState<{ Writing: ComponentType<{ book: RulebookText }> }>();
  useEffect(() => void loadWriting().then(setLoaded, () => {}), [connection.value]);
  if (!book) return failure ? <Empty>{failure}</Empty> : null;
  if (book.lock) return <Empty>{book.lock}</Empty>;
  const { file } = book.place;
  if (book.text !== null || drafts.value.has(keyOfTarget({ kind: 'text', file })))
    return loaded ? <loaded.Writing book={book} /> : null;
  const start = () =>
    act('Start a rulebook', [{ do: 'text', file, was: null, text: starter(game.value?.title ?? 'Rules') }]);
  return (
    <Empty>
      This game has no rulebook yet. Its counts and pictures come from the cards, so it is never out of date.
      <button type="button" class="primary" onClick={start}>
        Start a rulebook
      </button>
    </Empty>
  );
}
