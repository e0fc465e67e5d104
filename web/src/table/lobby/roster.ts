/** What the lobby says about its people. */

import { t } from "../../base/i18n";
import { gameInfo, manifestOf } from "../../games/boxes";
import type { PersonView, RoomView } from "../../protocol";
import { levelName, personOf } from "../../shared/people";
import { isAway, isMine } from "../session";

export const seatCount = (room: RoomView) => gameInfo(room.settings.game)?.max_players ?? 0;

const MAX_FULL_SIZE_CARDS = 6;

/** Whether place cards must shrink. */
export const isCrowded = (people: unknown[]) => people.length > MAX_FULL_SIZE_CARDS;

/** The line under a name, such as "You · Host". */
export function personStatus(room: RoomView, person: PersonView): string {
  return [
    isMine({ room }, person.id) && t("lobby.person.you"),
    person.id === room.host && t("lobby.person.host"),
    person.id === room.co_host && t("table.person.co-host"),
    person.bot && (levelName(person.bot) === person.name ? t("table.person.bot") : levelName(person.bot)),
    isAway(room, person) && t("lobby.person.away"),
    !room.lineup.includes(person.id) && t(person.watching ? "lobby.person.sits-out" : "lobby.person.no-seat"),
    manifestOf(room.settings.game)?.personNote?.(person),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** What the table is waiting for before the game can start. */
export function lobbyStatus(room: RoomView): string {
  const host = personOf({ room }, room.host);
  if (!host) return t("lobby.waiting.first");
  if (room.missing && room.settings.preset !== "class") return t("lobby.waiting.missing", { count: room.missing });
  return t("lobby.waiting.host", { name: host.name });
}
