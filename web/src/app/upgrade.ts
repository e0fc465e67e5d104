import { stored } from "../kit";

const reloadedAt = stored("reloaded-at", 0);
const QUIET_MS = 60_000;

/** An upgraded server no longer has the files that an open page asks for, and nobody is there to tap a TV. */
export function reloadAfterUpgrades(): void {
  addEventListener("vite:preloadError", async () => {
    // Without a connection, a reload would trade the page for the browser's error.
    const answer = await fetch("healthz").catch(() => null);
    if (!answer?.ok || Date.now() - reloadedAt.value < QUIET_MS) return;
    reloadedAt.value = Date.now();
    location.reload();
  });
}
