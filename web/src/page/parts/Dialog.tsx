import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../wording";
import { Press } from "./controls";
import { Notices, Status } from "./Status";

interface Props {
  title: string;
  onClose: () => void;
  tall?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, tall, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // which gives the focus back
  }, []);
  return (
    <dialog
      ref={dialog}
      class={tall ? "tall" : ""}
      aria-label={title}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onMouseDown={({ target }) => target === dialog.current && onClose()}
    >
      <div class="dialog-title">
        <h2>{title}</h2>
        <Press label={say.CLOSE()} icon="close" look="quiet" onPress={onClose} />
      </div>
      <Status />
      <div class="dialog-body stack">{children || <p class="muted">{say.WAIT()}</p>}</div>
      {tall && <Notices />}
    </dialog>
  );
}
