import type { LobbyProps } from "../game";
import { t } from "../i18n";
import { Switch } from "../kit";
import { Fold } from "../lobby/controls";
import { Blanks } from "./Blanks";
import { Decks, deckSummary } from "./Decks";
import { OwnList } from "./OwnList";
import "./Words.css";

export function Words(props: LobbyProps) {
  const { room, send } = props;
  const { settings, own_list, house_list } = room;
  const blanks = room.people.reduce((sum, person) => sum + person.blanks, 0);
  const sources = [
    settings.own_list && own_list?.name,
    settings.house_list && house_list?.name,
    deckSummary(settings.decks),
  ];
  return (
    <>
      <Fold
        title={t("lobby.blanks.title")}
        chosen={blanks ? t("lobby.word-count", { count: blanks }) : t("lobby.blanks.invite")}
      >
        <Blanks {...props} total={blanks} />
      </Fold>
      <Fold title={t("lobby.words.title")} chosen={sources.filter(Boolean).join(" + ")}>
        <Decks {...props} />
        {house_list && (
          <Switch
            label={t("lobby.words.house")}
            hint={`${house_list.name} · ${t("lobby.word-count", { count: house_list.count })}`}
            value={settings.house_list}
            disabled={!room.hosting}
            onChange={(wanted) => send({ type: "configure", house_list: wanted })}
          />
        )}
        <OwnList {...props} />
      </Fold>
      <p class="words-top-up" role="status">
        {room.topped_up > 0 && t("lobby.words.top-up", { count: room.topped_up, needed: room.words_needed })}
      </p>
    </>
  );
}
