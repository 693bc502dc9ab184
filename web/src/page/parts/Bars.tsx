import type { Bar } from "../../generated/views";

export function Bars({ bars }: { bars: Bar[] }) {
  return (
    <ul class="bars">
      {bars.map(({ name, figure, share, pale, tip, stands_out }) => (
        <li key={name} title={tip}>
          <span class="muted">{name}</span>
          <span class="span">
            <span
              class={stands_out ? "bar latest" : "bar"}
              style={{ "--share": share, "--solid": `${share && 100 * (1 - pale / share)}%` }}
            />
            {figure}
          </span>
        </li>
      ))}
    </ul>
  );
}
