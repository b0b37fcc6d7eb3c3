import { ImageUp, Shapes } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { BUNDLED_PREFIX } from '../../../../model/project/assets.ts';
import { printed } from '../../../../model/value.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { chooseFiles, copyIn, PICTURE_TYPES, picturesAmong } from '../saving/files.ts';
import { IconPicker } from './icon-picker.tsx';
import { thumbnailUrl } from './names.ts';
import { type ControlProps, inputFor } from './props.ts';

/** An icon or a picture: typed, picked from the icons, chosen from the computer, or dropped on it. */
export function ArtControl(props: ControlProps) {
  const { value, onChange, label, from, folder, isReadOnly } = props;
  const [isPicking, setPicking] = useState(false);
  const [failed, setFailed] = useState<string>();
  const typed = printed(value);
  const url = thumbnailUrl(typed, folder && !typed.startsWith(BUNDLED_PREFIX) ? `${folder}/.` : from);
  const take = async (files: File[]) => {
    const [file] = picturesAmong(files);
    const [copied] = (file && (await copyIn([{ file, from }], { label: `Add ${file.name}`, folder }))) ?? [];
    if (copied !== undefined) onChange(copied);
  };
  const onDrop = (event: DragEvent) => {
    event.preventDefault();
    if (!isReadOnly) void take([...(event.dataTransfer?.files ?? [])]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its button does the same by keys
    <div class="joined art-control" onDrop={onDrop}>
      <span class="thumbnail">
        {typed !== '' && failed !== url && <img src={url} alt="" onError={() => setFailed(url)} />}
      </span>
      <input type="text" {...inputFor(props)} />
      <IconButton
        icon={Shapes}
        label={`Choose an icon for ${label}`}
        disabled={isReadOnly}
        onClick={() => setPicking(true)}
      />
      <IconButton
        icon={ImageUp}
        label={`Choose a picture for ${label}`}
        disabled={isReadOnly}
        onClick={() => chooseFiles(PICTURE_TYPES).then(take)}
      />
      {isPicking && <IconPicker onPick={onChange} onClose={() => setPicking(false)} />}
    </div>
  );
}
