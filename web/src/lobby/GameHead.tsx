import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { GameBox, LobbyProps } from "../game";
import { t } from "../i18n";
import { Button, Sheet } from "../kit";
import { Lid } from "./boxes";
import { GamePicker } from "./GamePicker";

export function GameHead({ room, send, box, Rules }: LobbyProps & { box: GameBox; Rules?: ComponentType }) {
  const [sheet, setSheet] = useState<"rules" | "games" | null>(null);
  const close = () => setSheet(null);
  return (
    <div class="lobby-game">
      <Lid box={box} />
      <div>
        <h2>{box.title}</h2>
        <p class="lobby-tagline">{box.tagline()}</p>
        <div class="lobby-links">
          <Button variant="quiet" icon="help" onClick={() => setSheet("rules")}>
            {t("lobby.game.rules")}
          </Button>
          {room.hosting && (
            <Button variant="quiet" icon="swap" onClick={() => setSheet("games")}>
              {t("lobby.game.change")}
            </Button>
          )}
        </div>
      </div>
      {sheet === "rules" && (
        <Sheet title={box.title} onClose={close}>
          {Rules && <Rules />}
        </Sheet>
      )}
      {sheet === "games" && (
        <Sheet title={t("lobby.game.change")} onClose={close}>
          <GamePicker
            current={box.name}
            onPick={(game) => {
              if (game !== box.name) send({ type: "configure", game });
              close();
            }}
          />
        </Sheet>
      )}
    </div>
  );
}
