import { say } from "../wording";
import { change, state, wide } from "../state";
import { Button, Press } from "./controls";
import { Icon } from "./icons";

/** In letters, once it is wrapped to about two lines. */
function widestLine(name: string): number {
  return Math.max(name.length / 1.8, ...name.split(" ").map((word) => word.length));
}

export function TopBar() {
  const { top } = state.frame;
  return (
    <div class="top">
      <nav aria-label={say.SCREENS()}>
        {top.tabs.map((tab) => (
          <Button key={tab.id} view={tab} isCurrent={tab.look === "primary"} />
        ))}
      </nav>
      <button
        class="quiet game"
        data-id="Game"
        title={top.game.tip}
        aria-haspopup="dialog"
        onClick={() => change({ panel: "games" })}
      >
        <span style={{ "--letters": widestLine(top.game.text) }}>{top.game.text}</span>
        <Icon name="down" />
      </button>
      {wide.matches && (
        <>
          {top.buttons.map((button) => (
            <Button key={button.id} view={button} />
          ))}
          <Press
            label={say.SETTINGS()}
            icon="sliders"
            look="quiet"
            onPress={() => change({ panel: "settings" })}
          />
        </>
      )}
      <Press
        label={say.MENU()}
        icon="menu"
        look="quiet"
        onPress={() => change({ panel: "menu" })}
      />
    </div>
  );
}
