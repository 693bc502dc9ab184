// Rows of tiles: on the board, and small ones in lists.
import { say } from "../../generated/fixed";
import type { RowView, TileView } from "../../generated/views";
import { action, perform } from "../actions";
import { state } from "../state";

export function named(letter: string, colour: string | null | undefined): string {
  const name = colour && state.frame.look.colour_names[colour];
  return name ? (letter ? say.TILE({ letter, colour: name }) : name) : letter;
}

export function spoken(row: RowView): string {
  return row.tiles.map(nameOf).filter(Boolean).join("; ");
}

function nameOf({ letter, colour, is_doubted, known_letter }: TileView): string {
  if (known_letter) return say.KNOWN_TILE({ letter: known_letter });
  return is_doubted ? say.DOUBTED_TILE({ tile: named(letter, colour) }) : named(letter, colour);
}

function classes(names: Record<string, unknown>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}

export function Row(props: { view: RowView; board: number; index: number; isLive: boolean }) {
  const { view, board, index, isLive } = props;
  const isEmpty = !view.is_typed && !spoken(view);
  const { is_typed: typed, is_newest: newest, is_unknown: unknown } = view;
  return (
    <div
      class={classes({ row: true, typed, newest, unknown })}
      role="group"
      aria-label={say.ROW_NUMBER({ number: index + 1 })}
      aria-hidden={isEmpty || undefined}
    >
      {view.tiles.map((tile, place) => {
        const name = nameOf(tile);
        const look = {
          class: classes({
            tile: true,
            cursor: tile.has_cursor,
            doubted: tile.is_doubted,
            known: tile.known_letter,
            "next-digit": tile.takes_next_digit,
          }),
          "data-colour": tile.colour ?? undefined,
          "aria-label": name || undefined,
        };
        const turn = (step: number) => perform(action("cycle_colour", board, index, place, step));
        return isLive && tile.letter ? (
          <button
            {...look}
            onClick={() => turn(1)}
            onContextMenu={(event) => {
              event.preventDefault();
              turn(-1);
            }}
          >
            {tile.letter}
          </button>
        ) : (
          <div {...look} role={name ? "img" : undefined}>
            {tile.letter || tile.known_letter}
          </div>
        );
      })}
    </div>
  );
}

export function SmallTiles({ colours, word = "" }: { colours: string; word?: string }) {
  const letters = [...word];
  const tiles = [...colours].map((colour, place) => ({ colour, letter: letters[place] ?? "" }));
  const label = tiles.map(({ letter, colour }) => named(letter, colour)).join("; ");
  return (
    <span class="small-tiles" role="img" aria-label={label}>
      {tiles.map(({ letter, colour }) => (
        <span class="tile" data-colour={colour}>
          {letter}
        </span>
      ))}
    </span>
  );
}
