import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button, Switch } from "../kit";
import { info } from "../net/api";
import type { Reading } from "../protocol";
import { downloadList } from "./SavedLists";
import { isSaved, type WordList } from "./shelf";

interface ReportProps {
  list: WordList;
  reading: Reading;
  onBack(): void;
  onDone(): void;
}

/** What came of a list. The host plays too, so its words show only on request. */
export function Report({ list, reading: { words, left_out = [], notes = [] }, onBack, onDone }: ReportProps) {
  const [shown, setShown] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const limit = info.value?.limits.word_length ?? 0;
  return (
    <>
      <h3 ref={heading} class="words-found" tabIndex={-1}>
        {t("lobby.list.found", { count: words.length })}
      </h3>
      {left_out.length > 0 && (
        <div>
          <b>{t("lobby.list.left-out")}</b>
          <ul class="words-remarks">
            {left_out.map(({ line, text, reason }, index) => (
              <li key={index}>
                {t("lobby.list.line", { line, reason: t(`lobby.left-out.${reason}`, { limit }) })}{" "}
                {/* A repeat would give away a word that is in play. */}
                {(shown || reason !== "repeat") && <bdi class="hint">{text}</bdi>}
              </li>
            ))}
          </ul>
        </div>
      )}
      {notes.map(({ code, params }) => (
        <p key={code}>{t(`lobby.note.${code}`, params)}</p>
      ))}
      {!isSaved(list) && (
        <p class="words-problem" role="alert">
          {t("lobby.list.not-saved")}
        </p>
      )}
      <Switch label={t("lobby.list.show")} hint={t("lobby.list.show-about")} value={shown} onChange={setShown} />
      {shown && (
        <ul class="words-cards words-all">
          {words.map((word) => (
            <li key={word}>
              <bdi>{word}</bdi>
            </li>
          ))}
        </ul>
      )}
      <div class="words-actions">
        <Button icon="back" onClick={onBack}>
          {t("lobby.list.back")}
        </Button>
        <Button icon="download" onClick={() => downloadList(list)}>
          {t("lobby.list.save")}
        </Button>
        <Button variant="primary" onClick={onDone}>
          {t("lobby.list.done")}
        </Button>
      </div>
    </>
  );
}
