import { t } from "../../base/i18n";
import { Button, IconButton } from "../../base/kit";
import type { WorkerBackend } from "../../client/worker/backend";
import { Banner } from "../../table/Banner";
import "./EngineStatus.css";

/** Says how far the engine in this page has loaded, why it has stopped, and if games cannot be stored. */
export function EngineStatus({ backend }: { backend: WorkerBackend }) {
  const state = backend.state.value;
  const problem = backend.problem.value;
  if (state === "loading") {
    const share = backend.progress.value;
    return (
      <aside class="engine-loading" aria-label={t("site.loading")}>
        <progress value={share < 1 ? share : undefined} aria-label={t("site.loading")} />
        <small>{t(share < 1 ? "site.loading" : "site.starting")}</small>
      </aside>
    );
  }
  if (state === "running") {
    if (!problem) return null;
    const dismiss = () => {
      backend.problem.value = null;
    };
    const text = t(problem === "download" ? "site.refusal.offline" : `site.storage.${problem}`);
    return (
      <div class="engine-problem" role="alert">
        <Banner icon="ban" text={text}>
          <IconButton icon="close" label={t("kit.close")} onClick={dismiss} />
        </Banner>
      </div>
    );
  }
  // Only a reload can bring a newer version, or files that a newer version has replaced.
  const retry = () => (state === "elsewhere" || state === "crashed" ? backend.start() : location.reload());
  const action = state === "unsupported" ? undefined : t(state === "elsewhere" ? "site.play-here" : "site.retry");
  return (
    <div class="engine-notice panel" role="alert">
      <p>{t(`site.stopped.${state}`)}</p>
      {action && <Button onClick={retry}>{action}</Button>}
    </div>
  );
}
