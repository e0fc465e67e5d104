import type { Send } from "../game";
import { t } from "../i18n";
import { Sheet } from "../kit";
import { EntryForm } from "./EntryForm";

export function AddPlayer({ send, onClose }: { send: Send; onClose(): void }) {
  return (
    <Sheet title={t("lobby.people.add-here")} onClose={onClose}>
      <p>{t("lobby.people.add-here-about")}</p>
      <EntryForm
        label={t("lobby.people.name")}
        action={t("lobby.people.add")}
        send={send}
        request={(name) => ({ type: "join", name })}
        onAccepted={onClose}
      />
    </Sheet>
  );
}
