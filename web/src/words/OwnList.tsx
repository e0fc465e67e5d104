import { useId, useState } from "preact/hooks";
import type { LobbyProps } from "../game";
import { t } from "../i18n";
import { Button, Name, Segmented } from "../kit";
import { allDecks } from "./Decks";
import { ListSheet } from "./ListSheet";

export function OwnList(props: LobbyProps) {
  const { room, send } = props;
  const { settings, own_list, house_list, hosting } = room;
  const [open, setOpen] = useState(false);
  const opener = useId();
  const listed = (own_list && settings.own_list) || (house_list && settings.house_list);

  async function takeAway() {
    document.getElementById(opener)?.focus();
    await send({ type: "set-list", name: "", words: [] });
    if (!settings.decks.length && !(house_list && settings.house_list)) send({ type: "configure", decks: allDecks() });
  }

  return (
    <>
      {own_list && (
        <div class="words-list">
          <p>
            <Name>{own_list.name}</Name> <small class="hint">{t("lobby.word-count", { count: own_list.count })}</small>
          </p>
          {hosting && (
            <Button variant="quiet" icon="close" onClick={takeAway}>
              {t("lobby.list.take-away")}
            </Button>
          )}
        </div>
      )}
      {listed && (
        <Segmented
          label={t("lobby.list.mix")}
          options={[
            { value: "alone", label: t("lobby.list.alone") },
            { value: "mixed", label: t("lobby.list.mixed") },
          ]}
          value={settings.decks.length ? "mixed" : "alone"}
          disabled={!hosting}
          onChange={(mix) => send({ type: "configure", decks: mix === "alone" ? [] : allDecks() })}
        />
      )}
      {hosting && (
        <Button id={opener} icon="edit" onClick={() => setOpen(true)}>
          {t("lobby.list.open")}
        </Button>
      )}
      {hosting && open && <ListSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
