import { t } from "../../base/i18n";
import { Button } from "../../base/kit";
import { useTask } from "../../client/useTask";
import type { LobbyProps } from "../../shared/game";
import { lazy } from "../../shared/lazy";
import { IntroSheet, IntroStatus, needsIntro, showsIntro } from "../intro/entry";
import { lobbyStatus } from "./roster";

const DrawButton = lazy(async () => (await import("../audience/AudiencePanel")).DrawButton, "audience");

export function StartBar(props: LobbyProps) {
  const { room, send } = props;
  const inClass = room.settings.preset === "class";
  const { run } = useTask();
  const { hosting, missing } = room;
  const start = () => send(needsIntro(room) ? { type: "configure", intro: true } : { type: "start" });
  const addBots = () => Promise.all(Array.from({ length: missing }, () => send({ type: "add-bot" })));
  const status = (!hosting || (missing > 0 && !inClass)) && lobbyStatus(room);
  return (
    <div class="lobby-start" data-hosting={hosting}>
      <p role="status">{status && showsIntro(room) ? <IntroStatus>{status}</IntroStatus> : status}</p>
      {hosting && missing > 0 && inClass && <DrawButton {...props} />}
      {hosting && missing > 0 && !inClass && (
        <Button icon="bot" onClick={() => run(addBots)}>
          {t("lobby.add-bots", { count: missing })}
        </Button>
      )}
      {hosting && (
        <Button
          variant="primary"
          data-focus={!missing || undefined}
          aria-disabled={missing > 0}
          onClick={() => missing || run(start)}
        >
          {t("lobby.start")}
        </Button>
      )}
      {hosting && showsIntro(room) && (
        <IntroSheet {...props} onClose={() => send({ type: "configure", intro: false })} />
      )}
    </div>
  );
}
