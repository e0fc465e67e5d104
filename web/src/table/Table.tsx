import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Broken, Interlude, TryAgain } from "../app/Interlude";
import { forgetTable } from "../app/memory";
import type { GameBox, GameScreens, Send } from "../game";
import { GAMES } from "../games";
import { t } from "../i18n";
import { toast } from "../kit";
import { info } from "../net/api";
import { Connection, type Reason, type Snapshot } from "../net/connection";
import { wordRefusal } from "../net/refusals";
import { keepAwake } from "../net/wakeLock";
import { Device } from "./Device";
import { SharedScreen } from "./SharedScreen";
import "./Table.css";

/** Connects to a table, and shows it once it has answered. */
export function Table({ code, tv }: { code: string; tv: boolean }) {
  const [connection] = useState(() => new Connection(code, tv));
  useLayoutEffect(() => () => connection.close(), [connection]);
  useEffect(keepAwake, []);

  const { snapshot, farewell, trouble } = connection;
  if (farewell.value) return <TurnedAway code={code} reason={farewell.value} />;
  if (snapshot.value && info.value) return <Connected connection={connection} snapshot={snapshot.value} tv={tv} />;
  return <Interlude title={t("table.connecting", { code })} detail={trouble.value ? wordRefusal(trouble.value) : ""} />;
}

function TurnedAway({ code, reason }: { code: string; reason: Reason }) {
  useEffect(() => {
    if (reason.code === "no-such-table" || reason.code === "removed") forgetTable(code);
  }, [code, reason]);
  return (
    <Interlude title={t("table.turned-away", { code })} detail={wordRefusal(reason)}>
      {reason.code !== "no-such-table" && <TryAgain />}
    </Interlude>
  );
}

function Connected({ connection, snapshot, tv }: { connection: Connection; snapshot: Snapshot; tv: boolean }) {
  const game = snapshot.play?.board.game ?? snapshot.room.settings.game;
  const box = GAMES.find(({ name }) => name === game) as GameBox;
  const { screens, failed } = useScreens(box);
  const send = useCallback<Send>(
    async (request, options) => {
      const answer = await connection.send(request);
      if (answer.type === "refused" && answer.code !== "stale" && !options?.quiet)
        toast(screens?.refusal(answer) ?? wordRefusal(answer));
      return answer;
    },
    [connection, screens],
  );
  if (failed) return <Broken />;
  const session = { ...snapshot, code: connection.code, tv, connection, send, box, screens };
  return tv ? <SharedScreen session={session} /> : <Device session={session} />;
}

function useScreens(box: GameBox): { screens: GameScreens | null; failed: boolean } {
  const [loaded, setLoaded] = useState(new Map<GameBox, GameScreens>());
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    box.load().then(
      (screens) => setLoaded((others) => new Map(others).set(box, screens)),
      () => setFailed(true),
    );
  }, [box]);
  return { screens: loaded.get(box) ?? null, failed };
}
