import { signal } from '@preact/signals';
import { Camera, Printer } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { pageRanges } from '../../../../model/diagnostics/message.ts';
import type { JobOutcome, KeptSnapshot, SnapshotList } from '../../../editor/making/protocol.ts';
import { Empty } from '../../parts/empty.tsx';
import { announce } from '../../parts/toast.tsx';
import { counted, dotted } from '../../parts/words.ts';
import { game } from '../../state/game.ts';
import { inTurn, urlOf, useAnswer } from '../../state/server.ts';
import { ProblemNote } from '../controls/field.tsx';
import { FormDialog, NameInput } from '../controls/form-dialog.tsx';
import { openDialog } from '../overlays.tsx';
import { post } from '../saving/send.ts';
import { Job, JobView, Problems, titleOf } from './job.tsx';
import { usePrintChoices } from './print-dialog.tsx';
import { Edition, langOf } from './selection.tsx';
import { languageName } from './words.ts';

const chosenRef = signal<string | undefined>(undefined);
/** It outlives the view, so that the work goes on elsewhere. */
const reprint = new Job();

/** The review is a page of its own. Here the view gives its titles, and the table lies behind it. */
const FRAMED =
  '<style>:root{--page:light-dark(#e9e7e1,#2a2d34);--panel:light-dark(#fff,#1b1d22)}h1,h2{display:none}body{padding:0 28px 32px;font-size:14px}h3,body>p{margin-top:20px}</style>';

const timeOf = ({ time }: KeptSnapshot) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function Snapshots() {
  const { data, failure, update } = useAnswer<SnapshotList>(urlOf('snapshots'));
  if (!data) return <Empty>{failure}</Empty>;
  const snapshots = data.snapshots.toReversed();
  const chosen = snapshots.find(({ ref }) => ref === chosenRef.value) ?? snapshots[0];
  const take = (
    <button
      type="button"
      class={chosen ? '' : 'primary'}
      onClick={() => openDialog(TakeSnapshot, { snapshots, onTaken: update })}
    >
      <Camera size={16} aria-hidden="true" /> Take a snapshot
    </button>
  );
  const problems = data.problems.length > 0 && <Problems problems={data.problems} isOpen />;
  if (!chosen)
    return (
      <Empty>
        <h2 class="first-snapshot">Print only what has changed</h2>
        <p class="first-snapshot">
          Take a snapshot each time you print. After the playtest, change what you like: this page will show what is
          different, and print just that.
        </p>
        {take}
        {problems}
      </Empty>
    );
  return (
    <div id="snapshots">
      <nav aria-label="Snapshots">
        {take}
        <ul>
          {snapshots.map((one) => (
            <li key={one.ref}>
              <button type="button" aria-current={one === chosen} onClick={() => (chosenRef.value = one.ref)}>
                <b>{one.name}</b>
                <time class="note" dateTime={one.time}>
                  {timeOf(one)}
                </time>
                {one.note && <span class="note remark">{one.note}</span>}
              </button>
            </li>
          ))}
        </ul>
        {problems}
      </nav>
      <Changes key={chosen.ref} snapshot={chosen} />
    </div>
  );
}

function TakeSnapshot({
  snapshots,
  onTaken,
  onClose,
}: {
  snapshots: KeptSnapshot[];
  onTaken(): void;
  onClose(): void;
}) {
  let number = snapshots.length + 1;
  while (snapshots.some(({ name }) => name.toLowerCase() === `playtest ${number}`)) number++;
  const take = async (entered: (name: string) => string) => {
    try {
      const response = await inTurn(() => post('snapshot', { name: entered('name'), note: entered('note') }));
      const { taken, problems }: SnapshotList = await response.json();
      if (!taken) throw new Error(`It was not taken: ${problems[0]?.message}. ${problems[0]?.hint}`);
      chosenRef.value = taken.ref;
      onTaken();
      announce(
        [
          `Kept ${counted(taken.files, 'file')} as ${taken.name}`,
          ...problems.slice(0, 1).map(({ message }) => `But ${message}`),
        ].join('. '),
      );
      return true;
    } catch (error) {
      return announce((error as Error).message, true);
    }
  };
  return (
    <FormDialog title="Take a snapshot" deed="Take it" onSubmit={take} onClose={onClose}>
      <NameInput label="Name" value={`Playtest ${number}`} />
      <label class="asked">
        <span class="label">Note</span>
        <textarea name="note" rows={3} maxLength={2000} placeholder="Four players, at the club" />
      </label>
      <p class="note">It keeps the whole project as it is now, and is never replaced.</p>
    </FormDialog>
  );
}

type Changed = NonNullable<JobOutcome['changes']>;

function totalOf(copies: Changed['print'] = [], pages: number[] = []): string {
  const count = copies.reduce((sum, one) => sum + one.count, 0);
  return [count > 0 && counted(count, 'item'), pages.length > 0 && counted(pages.length, 'page')]
    .filter(Boolean)
    .join(' and ');
}

function Changes({ snapshot }: { snapshot: KeptSnapshot }) {
  const { game: id, props } = usePrintChoices();
  const review = useMemo(() => new Job(), []);
  const print = props?.wishes.print;
  const request = { game: id, since: snapshot.ref, print, lang: props && langOf(props.choices, props.wishes) };
  const compare = () => void review.run({ ...request, product: 'changes' });
  const isReady = props !== undefined;
  useEffect(() => {
    if (isReady) compare();
    return () => review.stop();
  }, [isReady, request.lang, game.value?.version]);
  const changes = review.news.value?.outcome?.changes;
  const [toPrint, toPull] = [totalOf(changes?.print, changes?.printPages), totalOf(changes?.pull, changes?.pullPages)];
  const asked = reprint.news.value?.request;
  const isReprinted = asked?.game === id && asked.since === snapshot.ref;
  return (
    <section class="changes" aria-label="Changes">
      <div class="changes-head">
        <div class="changes-title">
          <h2>Since {snapshot.name}</h2>
          <p class="note">
            {changes &&
              (dotted(toPrint && `${toPrint} to print`, toPull && `${toPull} to take out of the box`) ||
                'Nothing to print')}
          </p>
        </div>
        {props && <Edition {...props} />}
        <button
          type="button"
          class="primary"
          disabled={!(toPrint || toPull) || reprint.isRunning}
          onClick={() => reprint.run({ ...request, product: 'pdf' })}
        >
          <Printer size={16} aria-hidden="true" /> Print only the changes
        </button>
        <div class="changes-news">
          {snapshot.note && <p class="remark">{snapshot.note}</p>}
          {changes?.editions[0] && (
            <p class="note">
              A translation has changed too. To see that, choose its edition:{' '}
              {changes.editions.map(languageName).join(', ')}.
            </p>
          )}
          {!changes && <JobView job={review} />}
          {review.news.value?.outcome?.problems
            .filter(({ code }) => code === 'errors-at-ref')
            .map((problem, index) => (
              <ProblemNote key={index} problem={problem} />
            ))}
          {isReady && !review.news.value && (
            <button type="button" onClick={compare}>
              Show the changes
            </button>
          )}
          {isReprinted && <JobView job={reprint} />}
          {isReprinted && changes && toPull && reprint.news.value?.outcome?.made[0] && <PullList {...changes} />}
        </div>
      </div>
      {changes && (
        <iframe title={`What has changed since ${snapshot.name}`} sandbox="" srcdoc={changes.report + FRAMED} />
      )}
    </section>
  );
}

function PullList({ pull = [], pullPages = [] }: Changed) {
  return (
    <details class="pull-list" open>
      <summary>Take these out of the box</summary>
      <ul>
        {pullPages.length > 0 && <li>The rulebook, p. {pageRanges(pullPages)}</li>}
        {pull.map(({ count, name, component }, index) => (
          <li key={index}>
            <b>{count} ×</b> {name} <span class="note">{titleOf(component)}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
