import { useState } from 'preact/hooks';
import type { LookSummary } from '../../../../pipeline/looks/catalogue.ts';
import type { GalleryGroup } from '../../../protocol.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { go, place } from '../../state/place.ts';
import { urlOf, useAnswer } from '../../state/server.ts';
import { attempt } from '../saving/send.ts';

/** Every look, on a deck's own cards. */
export function Looks({ group, onClose }: { group: GalleryGroup; onClose(): void }) {
  const looks = useAnswer<LookSummary[]>(urlOf('looks')).data ?? [];
  const [isBusy, setBusy] = useState(false);
  const choose = async (name: string) => {
    if (isBusy) return;
    setBusy(true);
    const done = await attempt('look', { game: place.peek().gameId, component: group.id, name }, () => {
      onClose();
      go({ groupId: group.id, showsBacks: false });
    });
    if (!done) setBusy(false);
  };
  return (
    <Dialog title={`A look for ${group.title}`} class="looks" onClose={onClose}>
      <p class="note">
        A look is a start: once you choose it, every part is yours to move and change. No design that you have is
        overwritten.
      </p>
      <div class="look-grid" aria-busy={isBusy}>
        {looks.map((look) => (
          <Look key={look.name} look={look} component={group.id} onChoose={() => choose(look.name)} />
        ))}
      </div>
    </Dialog>
  );
}

function Look({ look, component, onChoose }: { look: LookSummary; component: string; onChoose(): void }) {
  const { data, failure } = useAnswer<string[]>(urlOf('look', { component, name: look.name }));
  return (
    <button type="button" disabled={failure !== undefined} onClick={onChoose}>
      <span class="fan">
        {data?.map((picture, index) => (
          <img key={index} src={picture} alt="" />
        ))}
      </span>
      <b>{look.title}</b>
      <span class="note">{failure ?? look.description}</span>
    </button>
  );
}
