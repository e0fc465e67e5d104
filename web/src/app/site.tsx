/** Start-up on the static site, where the page runs the engine itself. */

import { render } from "preact";
import { loadMessages } from "../base/i18n";
import { setBackend } from "../client/backend";
import { watchInstalling } from "../client/offline/installing";
import { keepOffline } from "../client/offline/versions";
import { type Site, WorkerBackend } from "../client/worker/backend";
import { EngineStatus } from "../pages/site/EngineStatus";

export async function startSite(site: Site): Promise<void> {
  const backend = new WorkerBackend(site);
  setBackend(backend);
  keepOffline(backend);
  watchInstalling();
  await loadMessages("site");
  const status = document.createElement("div");
  status.className = "engine-status";
  document.body.prepend(status);
  render(<EngineStatus backend={backend} />, status);
}
