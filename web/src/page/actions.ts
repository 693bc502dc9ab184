// Doing what a control says.
import type { Action, ActionName } from "../generated/views";
import { act } from "./engine";
import { chooseFile, clipboardText } from "./outside";
import { change, state, wide } from "./state";

const NEED_A_FILE: ActionName[] = ["browse", "browse_for_data"];
const LEAD_TO_THE_BOARD: ActionName[] = ["put_word", "open_sheet", "open_earlier_game"];

export function action(name: ActionName, ...values: unknown[]): Action {
  return { name, arguments: values };
}

/** With what the user typed or chose as its last argument. */
export function given(awaiting: Action, value: unknown): Action {
  return action(awaiting.name, ...awaiting.arguments, value);
}

export function perform(wanted: Action): void {
  const { name } = wanted;
  if (NEED_A_FILE.includes(name)) return chooseFile((file) => act(wanted, { file }));
  if (name === "paste") {
    return void clipboardText().then((pasted) => pasted !== undefined && act(wanted, { pasted }));
  }
  act(wanted);
  if (LEAD_TO_THE_BOARD.includes(name)) change({ panel: null, word: "" });
  // On a phone, the sheet covers the board.
  if (name === "put_word" && state.frame.sheet && !wide.matches) act(state.frame.sheet.view.close);
}
