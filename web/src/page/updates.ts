// The service worker, which keeps the site for use with no network.
import { change, onChange, state } from "./state";

export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  let hadOne = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (hadOne) reloadOnceSaved(); // this build's files are gone
    hadOne = true;
  });
  const registration = await workers.register("sw.js", { updateViaCache: "none" });
  const offer = () => {
    const { waiting, active } = registration;
    if (waiting && active) change({ update: () => registration.waiting?.postMessage("take over") });
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
  // On a home screen, it may not be loaded afresh for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

function reloadOnceSaved(): void {
  let isReloading = false; // asking again would start it over
  const reloadIfSaved = () => {
    const isBusy = state.isLive && !state.trouble && (!state.isSaved || state.pending.length);
    if (isBusy || isReloading) return;
    isReloading = true;
    location.reload();
  };
  onChange(reloadIfSaved);
  reloadIfSaved();
}
