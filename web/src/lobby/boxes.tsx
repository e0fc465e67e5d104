/** What is printed on a game's box. */

import type { GameBox } from "../game";
import { GAMES } from "../games";
import { t } from "../i18n";
import { info } from "../net/api";
import "./boxes.css";

export const boxOf = (game: string) => GAMES.find((box) => box.name === game);

export const gameInfo = (game: string) => info.value?.games.find(({ name }) => name === game);

export function playerCounts(box: GameBox): string {
  const game = gameInfo(box.name);
  // A blank keeps the line's height until the server has answered.
  return game ? t("lobby.player-counts", { min: game.min_players, max: game.max_players }) : "\u00a0";
}

export function Lid({ box }: { box: GameBox }) {
  return (
    <span class="lobby-lid" aria-hidden="true">
      <span>
        <box.Art />
      </span>
    </span>
  );
}
