import { useState } from "preact/hooks";
import { download } from "../app";
import { t } from "../i18n";
import { Button, IconButton, Name } from "../kit";
import { forget, shelf, type WordList } from "./shelf";

export function downloadList({ name, words }: WordList): void {
  download(`${name}.txt`, `${words.join("\n")}\n`);
}

export function SavedLists({ onPlay }: { onPlay(list: WordList): void }) {
  const lists = shelf();
  if (!lists.length) return null;
  return (
    <>
      <h3>{t("lobby.list.saved")}</h3>
      <ul class="words-saved">
        {lists.map((list) => (
          <SavedList key={list.name} list={list} onPlay={() => onPlay(list)} />
        ))}
      </ul>
    </>
  );
}

function SavedList({ list, onPlay }: { list: WordList; onPlay(): void }) {
  // This may be the list's only copy, so deleting takes a second tap.
  const [doomed, setDoomed] = useState(false);
  const { name, words } = list;
  return (
    <li class="words-list">
      <p>
        <Name>{name}</Name> <small class="hint">{t("lobby.word-count", { count: words.length })}</small>
      </p>
      {!doomed && <Button onClick={onPlay}>{t("lobby.list.use")}</Button>}
      <IconButton icon="download" label={t("lobby.list.download", { name })} onClick={() => downloadList(list)} />
      <Button
        variant={doomed ? "secondary" : "quiet"}
        class={doomed ? "" : "button-icon"}
        icon="trash"
        aria-label={doomed ? undefined : t("lobby.list.delete", { name })}
        onBlur={() => setDoomed(false)}
        onClick={() => (doomed ? forget(list) : setDoomed(true))}
      >
        {doomed && t("lobby.list.delete-sure")}
      </Button>
    </li>
  );
}
