import { useState } from "preact/hooks";
import { download } from "../../base/export";
import { locale, t } from "../../base/i18n";
import { Button, Sheet, Switch, toast } from "../../base/kit";
import { callAsDevice } from "../../client/api";
import { backend } from "../../client/backend";
import { dropAllLists } from "../../client/lists/storage";
import { syncLists } from "../../client/lists/sync";
import { replaceKey, startOver } from "../../client/profile/keys";
import { knownAnswered, unknownName } from "../../client/profile/known";
import { profile, saveProfile } from "../../client/profile/sync";
import { useTask } from "../../client/useTask";
import type { ProfileView } from "../../protocol";
import { LoadDownload } from "./LoadDownload";
import { LinkSheet, PasteSheet } from "./OtherDevice";

interface Props {
  /** How many of the person's colors the partner knows. */
  remembered: number;
  onChange(): Promise<void>;
  onKey(key: string): void;
}

function days(count: number): string {
  return Math.ceil(count).toLocaleString(locale.value, { style: "unit", unit: "day", unitDisplay: "long" });
}

function whatIsKept({ profile_days, table_days, backup_days }: ProfileView): string {
  const table = days(table_days);
  const copies =
    backup_days === null ? t("you.kept.logs", { table }) : t("you.kept.backups", { table, backup: days(backup_days) });
  return `${t("you.kept", { profile: days(profile_days) })} ${copies}`;
}

function askAgain(): void {
  knownAnswered.value = false;
  unknownName.value = "";
  toast(t("you.returning.how"));
}

export function YourData({ remembered, onChange, onKey }: Props) {
  const [sheet, open] = useState<"link" | "paste" | "replace" | "delete" | null>(null);
  const { run, error } = useTask();
  const view = profile.value;
  const { reachOthers } = backend.can;
  const close = () => open(null);

  async function downloadAll() {
    await syncLists();
    const all = await callAsDevice("profile/download", undefined, { slow: true });
    download("huetable-profile.json", new Blob([JSON.stringify(all)], { type: "application/json" }));
  }

  async function forget() {
    await callAsDevice("profile/forget", {});
    await onChange();
    toast(t("you.forgotten"));
  }

  if (!view) return null;
  return (
    <section class="panel stack you-data">
      <h2>{t("you.data")}</h2>
      <p>{reachOthers ? whatIsKept(view) : t("site.kept")}</p>
      {reachOthers && (
        <div class="solo-actions">
          {view.exists && (
            <Button icon="phone" onClick={() => open("link")}>
              {t("you.other-device")}
            </Button>
          )}
          <Button icon="lock" onClick={() => open("paste")}>
            {t("you.paste")}
          </Button>
          <Button icon="person" onClick={askAgain}>
            {t("you.returning")}
          </Button>
        </div>
      )}
      {remembered > 0 && (
        <div class="setting">
          <span>{t("you.remembered", { count: remembered })}</span>
          <Button onClick={() => run(forget)}>{t("you.forget")}</Button>
        </div>
      )}
      {view.exists && (
        <>
          {reachOthers && (
            <Switch
              label={t("you.research")}
              hint={t("you.research.about")}
              value={view.share_games}
              onChange={(share_games) => run(() => saveProfile({ share_games }))}
            />
          )}
          <div class="solo-actions">
            <Button icon="download" onClick={() => run(downloadAll)}>
              {t("you.download")}
            </Button>
          </div>
        </>
      )}
      {error && <p role="alert">{error}</p>}
      <LoadDownload onLoaded={onChange} />
      {view.exists && (
        <div class="solo-actions">
          {reachOthers && (
            <Button variant="quiet" icon="lock" onClick={() => open("replace")}>
              {t("you.replace")}
            </Button>
          )}
          <Button variant="quiet" icon="trash" onClick={() => open("delete")}>
            {t("you.delete")}
          </Button>
        </div>
      )}
      {sheet === "link" && <LinkSheet onClose={close} />}
      {sheet === "paste" && <PasteSheet onKey={onKey} onClose={close} />}
      {sheet === "replace" && <ReplaceSheet onReplaced={() => open("link")} onClose={close} />}
      {sheet === "delete" && <DeleteSheet onClose={close} />}
    </section>
  );
}

function ReplaceSheet({ onReplaced, onClose }: { onReplaced(): void; onClose(): void }) {
  const { run, busy, error } = useTask();

  async function replace() {
    await replaceKey();
    onReplaced();
    toast(t("you.replaced"));
  }

  return (
    <Sheet title={t("you.replace")} onClose={onClose}>
      <p>{t("you.replace.about")}</p>
      {error && <p role="alert">{error}</p>}
      <Button data-focus onClick={onClose}>
        {t("table.cancel")}
      </Button>
      <Button variant="primary" aria-disabled={busy} onClick={() => run(replace)}>
        {t("you.replace.sure")}
      </Button>
    </Sheet>
  );
}

function DeleteSheet({ onClose }: { onClose(): void }) {
  const { run, busy, error } = useTask();

  async function deleteAll() {
    await callAsDevice("profile/delete", {}, { slow: true });
    dropAllLists();
    startOver(t("you.deleted"));
  }

  return (
    <Sheet title={t("you.delete")} onClose={onClose}>
      <p>{t("you.delete.warning")}</p>
      {error && <p role="alert">{error}</p>}
      <Button data-focus onClick={onClose}>
        {t("table.cancel")}
      </Button>
      <Button variant="primary" aria-disabled={busy} onClick={() => run(deleteAll)}>
        {t("you.delete.sure")}
      </Button>
    </Sheet>
  );
}
