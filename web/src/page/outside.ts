// The clipboard, files and other pages. Where the browser refuses, the user is shown a way.
import { change } from "./state";

const DOWNLOAD_MILLISECONDS = 60_000;

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    change({ errand: { copy: text } });
  }
}

export async function clipboardText(): Promise<string | undefined> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    change({ errand: { paste: true } });
    return undefined;
  }
}

export function openPage(url: string): void {
  const opened = open(url);
  if (opened) opened.opener = null;
  else change({ errand: { open: url } });
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

// One for all times: a phone may discard an input that nothing holds while its picker is open.
const picker = Object.assign(document.createElement("input"), { type: "file" });

export function chooseFile(onChosen: (file: File) => void): void {
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && onChosen(picker.files[0]);
  picker.click();
}
