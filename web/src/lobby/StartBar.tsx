import type { LobbyProps } from "../game";
import { t } from "../i18n";
import { Button } from "../kit";
import { awaited } from "./roster";
import { useTask } from "./useTask";

export function StartBar({ room, send }: LobbyProps) {
  const { run } = useTask();
  const { hosting, missing } = room;
  const addBots = () => Promise.all(Array.from({ length: missing }, () => send({ type: "add-bot" })));
  return (
    <div class="lobby-start" data-hosting={hosting}>
      <p role="status">{(!hosting || missing > 0) && awaited(room)}</p>
      {hosting && missing > 0 && (
        <Button icon="bot" onClick={() => run(addBots)}>
          {t("lobby.add-bots", { count: missing })}
        </Button>
      )}
      {hosting && (
        <Button
          variant="primary"
          data-focus={!missing || undefined}
          aria-disabled={missing > 0}
          onClick={() => missing || run(() => send({ type: "start" }))}
        >
          {t("lobby.start")}
        </Button>
      )}
    </div>
  );
}
