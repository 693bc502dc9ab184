// The page's own labels, in the language of the frame that it shows.
import { interfaces } from "../generated/fixed";
import type { Frame } from "../generated/views";

type Code = keyof typeof interfaces;

const keyboard = /Mac|iPad|iPhone/.test(navigator.userAgent) ? "mac" : "usual";

export let say = interfaces.en.say;
export let keyHelp: Record<string, string> = interfaces.en.keyHelp[keyboard];

export function speak(code: string): void {
  const own = interfaces[code as Code];
  [say, keyHelp] = [own.say, own.keyHelp[keyboard]];
  document.documentElement.lang = code;
}

/** Python will choose likewise, once it has loaded. */
export function firstFrame(): Frame {
  const spoken = navigator.languages.map((locale) => locale.split("-")[0] ?? "");
  const code = spoken.find((each) => each in interfaces) ?? "en";
  return interfaces[code as Code].firstFrame();
}
