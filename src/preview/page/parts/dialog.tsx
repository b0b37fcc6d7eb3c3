import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './icon-button.tsx';
import { Toast } from './toast.tsx';

interface ModalProps {
  id?: string;
  class?: string;
  labelledBy: string;
  onClose(): void;
  children: ComponentChildren;
}

/** It is open for as long as it is drawn. */
export function Modal({ labelledBy, onClose, children, ...names }: ModalProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  // A press that lands on the dialog itself, and on nothing in it, is on its backdrop.
  const onPointerDown = ({ target }: Event) => target === ref.current && onClose();
  const closed = ({ target }: Event) => target === ref.current && ref.current?.isConnected && onClose();
  return (
    <dialog
      ref={ref}
      {...names}
      aria-labelledby={labelledBy}
      onCancel={closed}
      onClose={closed}
      onPointerDown={onPointerDown}
    >
      {children}
      <Toast />
    </dialog>
  );
}

/** A modal with a title and a way out. Put `autofocus` on what should have the keys first. */
export function Dialog({ title, children, ...rest }: Omit<ModalProps, 'labelledBy'> & { title: string }) {
  const id = useId();
  return (
    <Modal {...rest} class={`sheet ${rest.class ?? ''}`} labelledBy={id}>
      <div class="sheet-title">
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={rest.onClose} />
      </div>
      <div class="sheet-body">{children}</div>
    </Modal>
  );
}
