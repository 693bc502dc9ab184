// How the page itself is doing, and the session's notices.
import { say } from "../wording";
import { start } from "../engine";
import { change, state, type Trouble } from "../state";
import { Button, Press } from "./controls";

const troubles = (): Record<Trouble, [message: () => string, wayOn?: () => string]> => ({
  download: [say.NOT_DOWNLOADED, say.TRY_AGAIN],
  fault: [say.STOPPED, say.START_AGAIN],
  silence: [say.NOT_ANSWERING, say.START_AGAIN],
  "old browser": [say.TOO_OLD],
});

export function Status() {
  const { trouble, update, progress } = state;
  const [message, wayOn] = trouble ? troubles()[trouble] : [];
  return (
    <div class="status">
      {!message && progress < 1 && <progress value={progress} aria-label={say.STARTING()} />}
      <div role="alert">
        {message && (
          <div class="notice">
            <p class="warning">{message()}</p>
            {wayOn && <Press label={wayOn()} look="primary" onPress={start} />}
          </div>
        )}
        {update && (
          <div class="notice">
            <p>{say.UPDATE_READY()}</p>
            <Press label={say.UPDATE()} look="primary" onPress={update} />
            <Press label={say.LATER()} look="quiet" onPress={() => change({ update: null })} />
          </div>
        )}
      </div>
    </div>
  );
}

export function Notices() {
  return (
    <div class="notices" role="log">
      {state.frame.notices.map(({ text, remedy, dismiss }) => (
        <div class="notice" key={text.text}>
          <p class={text.tone}>{text.text}</p>
          {remedy && <Button view={remedy} />}
          <Button view={dismiss} />
        </div>
      ))}
    </div>
  );
}
