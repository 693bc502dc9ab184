import { say } from "../wording";
import type { KeyView } from "../../generated/views";
import { action, perform } from "../actions";
import { Press } from "./controls";
import { named, painted } from "./Tiles";

const WIDE_KEYS = 3; // Enter and Erase together, in letters' widths

export function Keyboard({ rows }: { rows: KeyView[][] }) {
  const last = rows.length - 1;
  const span = Math.max(...rows.map((row, at) => row.length + (at === last ? WIDE_KEYS : 0)));
  return (
    <div class="keyboard" role="group" aria-label={say.KEYBOARD()} style={{ "--span": span }}>
      {rows.map((row, at) => (
        <div class="keys" key={at}>
          {at === last && (
            <Press label={say.ENTER()} look="key long" onPress={() => perform(action("submit"))} />
          )}
          {row.map((key) => (
            <Key key={key.letter} view={key} />
          ))}
          {at === last && (
            <Press
              label={say.ERASE()}
              icon="erase"
              look="key long"
              onPress={() => perform(action("erase"))}
            />
          )}
        </div>
      ))}
    </div>
  );
}

/** In its best colour, with a stripe for each open board that has tried it. */
function Key({ view }: { view: KeyView }) {
  const best = view.colours.toSorted().at(-1);
  return (
    <button
      class={view.is_ruled_out ? "key ruled-out" : "key"}
      data-key={view.letter}
      {...painted(best)}
      aria-label={
        view.is_ruled_out ? say.RULED_OUT_KEY({ letter: view.label }) : named(view.label, best)
      }
      onClick={() => perform(action("type_text", view.letter))}
    >
      {view.label}
      {new Set(view.colours).size > 1 && (
        <span class="stripes">
          {view.colours.map((colour) => (
            <span {...painted(colour)} />
          ))}
        </span>
      )}
    </button>
  );
}
