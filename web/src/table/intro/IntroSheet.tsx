import { useEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { Avatar, Button, Name, Sheet } from "../../base/kit";
import { useTask } from "../../client/useTask";
import { manifestOf } from "../../games/boxes";
import type { LobbyProps } from "../../shared/game";
import { players } from "../../shared/people";
import { starterQuestion, useStep } from "./steps";
import "./IntroSheet.css";

/** How long the table has to settle who begins. Then lots are drawn. */
const POINTING_MS = 30_000;

/** The host's remote control. The game starts after the last slide, once it is settled who begins. */
export function IntroSheet({ room, send, onClose }: LobbyProps & { onClose(): void }) {
  const manifest = manifestOf(room.settings.game);
  const screens = useTask(manifest && { key: manifest.name, load: manifest.load }).value;
  const { run } = useTask();
  const over = useStep() === undefined;
  const question = starterQuestion(room, screens);
  const { starter } = room.settings;
  const due = over && (!question || starter !== null);
  const start = () => run(() => send({ type: "start" }));
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(start, due ? 0 : POINTING_MS);
    return () => clearTimeout(timer);
  }, [over, due]);
  return (
    <Sheet title={t(over ? "intro.ready" : "intro.playing")} onClose={onClose}>
      {question && (
        <fieldset class="intro-starter">
          <legend>{question}</legend>
          {players(room).map(({ id, name, avatar }) => (
            <Button key={id} aria-pressed={id === starter} onClick={() => send({ type: "configure", starter: id })}>
              <Avatar avatar={avatar} />
              <Name>{name}</Name>
            </Button>
          ))}
        </fieldset>
      )}
      <Button variant="primary" onClick={start}>
        {t(!over ? "intro.skip" : due ? "lobby.start" : "intro.by-lot")}
      </Button>
    </Sheet>
  );
}
