import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../wording";
import { action, perform } from "../actions";
import { change, state, wide } from "../state";
import { Button, Press } from "./controls";
import { Icon } from "./icons";

export const TABS_ON_A_PHONE = 4; // the others are in its menu

export function TopBar() {
  const { top } = state.frame;
  const tabs = wide.matches ? top.tabs : top.tabs.slice(0, TABS_ON_A_PHONE);
  const bar = useRef<HTMLDivElement>(null);
  // Where the words would take a second line, a tab that has an icon shows that alone.
  const { text_size: size, interface: language } = state.frame.look;
  const layout = [top.game.text, language, innerWidth, size, state.isLive].join();
  const [crowded, setCrowded] = useState("");
  const isCrowded = !wide.matches && crowded === layout;
  useLayoutEffect(() => {
    const parts = [bar.current?.firstElementChild, bar.current?.lastElementChild];
    const [first, last] = parts.map((each) => each?.getBoundingClientRect());
    if (first && last && last.top > first.top + first.height / 2) setCrowded(layout);
  }, [layout]);
  return (
    <div class={isCrowded ? "top crowded" : "top"} ref={bar}>
      <nav aria-label={say.SCREENS()}>
        {tabs.map((tab) => (
          <Button
            key={tab.id}
            view={isCrowded ? tab : { ...tab, icon: "" }}
            isCurrent={tab.look === "primary"}
          />
        ))}
      </nav>
      <button
        class="quiet game"
        data-id="Game"
        title={top.game.tip}
        aria-haspopup="dialog"
        onClick={() => {
          perform(action("find_game", ""));
          change({ panel: "games" });
        }}
      >
        <span>{top.game.text}</span>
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
