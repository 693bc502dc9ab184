import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { state } from "../state";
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
  // A setting may change the size of all that is above it. It stays under the finger.
  const pressed = useRef<{ control: Element; top: number } | null>(null);
  const notePress = ({ target }: Event) => {
    const control = (target as Element).closest("button, select");
    pressed.current = control && { control, top: control.getBoundingClientRect().top };
  };
  useLayoutEffect(() => {
    if (!pressed.current) return;
    const { control, top } = pressed.current;
    control.closest(".dialog-body")?.scrollBy(0, control.getBoundingClientRect().top - top);
  }, [state.frame.look.text_size, state.frame.look.interface]);
  return (
    <dialog
      onClickCapture={notePress}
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
