import { useId, useState } from "preact/hooks";
import type { LobbyProps } from "../game";
import { t } from "../i18n";
import { Button, Field, Icon, Sheet } from "../kit";
import { useTask } from "../lobby/useTask";
import { api, info } from "../net/api";
import type { Reading } from "../protocol";
import { Report } from "./Report";
import { readList } from "./read";
import { SavedLists } from "./SavedLists";
import { remember, type WordList } from "./shelf";

/** Where the host brings a list to the table: pasted, from a file, or from an earlier evening. */
export function ListSheet({ code, onClose }: LobbyProps & { onClose(): void }) {
  const [dealt, setDealt] = useState<{ list: WordList; reading: Reading } | null>(null);
  const [text, setText] = useState("");
  const [name, setName] = useState("");
  const { run, busy, error } = useTask();
  const id = useId();
  const limits = info.value?.limits;

  async function play(list: WordList, reading: Reading = { words: list.words, left_out: [], notes: [] }) {
    await api.command(code, { type: "set-list", ...list });
    setDealt({ list, reading });
  }

  async function bring(content: Blob, fileName = "") {
    const reading = await readList(content, fileName);
    const title = name.trim() || fileName.replace(/\.\w+$/, "").trim() || t("lobby.list.default-name");
    await play(remember(title, reading.words), reading);
  }

  function upload(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) run(() => bring(file, file.name));
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  }

  return (
    <Sheet title={t("lobby.list.title")} onClose={onClose}>
      {dealt ? (
        <Report {...dealt} onBack={() => setDealt(null)} onDone={onClose} />
      ) : (
        <>
          <div class="field">
            <label for={id}>{t("lobby.list.paste")}</label>
            <textarea
              id={id}
              rows={4}
              dir="auto"
              autocomplete="off"
              aria-describedby={`${id}-limits`}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
            <small id={`${id}-limits`} class="hint">
              {limits &&
                t("lobby.list.limits", {
                  words: limits.list_words,
                  length: limits.word_length,
                  size: limits.list_bytes / 1024,
                })}
            </small>
          </div>
          <Field label={t("lobby.list.name")} value={name} autocomplete="off" onChange={setName} />
          {error && (
            <p class="words-problem" role="alert">
              {error}
            </p>
          )}
          <Button variant="primary" aria-disabled={busy} onClick={() => run(() => bring(new Blob([text])))}>
            {t("lobby.list.use-pasted")}
          </Button>
          <label class="button button-secondary words-upload">
            <Icon name="share" />
            {t("lobby.list.upload")}
            <input type="file" onChange={(event) => upload(event.currentTarget)} />
          </label>
          <SavedLists onPlay={(list) => run(() => play(list))} />
        </>
      )}
    </Sheet>
  );
}
