import type { ProjectOptions } from '../kit.ts';
import type { Compared } from './compared.ts';
import { type GameReview, reviewOf } from './review.ts';

export type ReviewFormat = 'html' | 'markdown';

/** `gone` are the ids of the games that were removed. */
export async function writeReview(
  format: ReviewFormat,
  { compared, gone, errors }: { compared: Compared[]; gone: string[]; errors: number },
  options: ProjectOptions & { ref: string },
): Promise<string> {
  const games = [...compared.map(reviewOf), ...gone.map(removedGame)].filter(
    ({ edits, effects }) => edits.length + effects.length > 0,
  );
  const review = { ref: options.ref, errors, games };
  if (format === 'markdown') return (await import('./markdown.ts')).reviewMarkdown(review);
  return (await import('./html.ts')).reviewHtml(review, options);
}

function removedGame(title: string): GameReview {
  const edits: GameReview['edits'] = [{ status: 'removed', name: 'the game', fields: [], results: [], faces: [] }];
  return { title, edits, effects: [], print: [], pull: [], printPages: [], pullPages: [], isPastWithheld: false };
}
