import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../base/i18n";
import { toast } from "../base/kit";
import { keepAwake } from "../base/wakeLock";
import { info } from "../client/api";
import type { Send } from "../client/commands";
import { Connection, type Reason, type Snapshot } from "../client/connection";
import { forgetTable, openTables, rememberedCodeAsText } from "../client/recentTables";
import { wordRefusal } from "../client/refusals";
import { useTask } from "../client/useTask";
import { GAMES } from "../games";
import { useBotNames } from "../shared/botNames";
import type { GameManifest } from "../shared/game";
import { lazy, lazyPage } from "../shared/lazy";
import { StatusPage, TryAgain } from "../shared/StatusPage";
import { isInAudience } from "./audience/link";
import { PlayerScreen } from "./PlayerScreen";
import { shownCode } from "./session";
import "./Table.css";

const NOTICEABLE_WAIT_MS = 700;

const AudienceScreen = lazy(async () => (await import("./audience/AudienceScreen")).AudienceScreen, "audience");
/** Phones never download it. */
const SharedScreen = lazyPage(async () => (await import("./shared-screen/SharedScreen")).SharedScreen);

/** Connects to a table, and shows it once it has answered. */
export function Table({ code, tv }: { code: string; tv: boolean }) {
  const [connection] = useState(() => new Connection(code, tv));
  const [remembered] = useState(() => rememberedCodeAsText(code));
  const [listed] = useState(() => openTables.peek().some((table) => table.code === code));
  useLayoutEffect(() => () => connection.close(), [connection]);
  useEffect(keepAwake, []);

  const { snapshot, rejection, problem } = connection;
  const shown = snapshot.value ? shownCode({ code, room: snapshot.value.room }) : remembered;
  const wasThere = listed || snapshot.value !== null;
  if (rejection.value)
    return <Rejected code={code} shown={shown} reason={rejection.value} tv={tv} wasThere={wasThere} />;
  if (snapshot.value && info.value) return <Connected connection={connection} snapshot={snapshot.value} tv={tv} />;
  // A shared screen does not know yet whether it is on a stream.
  const title = tv ? t("table.screen") : t("table.connecting", { code: shown });
  return <StatusPage title={title} detail={problem.value ? wordRefusal(problem.value) : ""} />;
}

interface RejectedProps {
  code: string;
  shown: string;
  reason: Reason;
  tv: boolean;
  wasThere: boolean;
}

function Rejected({ code, shown, reason, tv, wasThere }: RejectedProps) {
  const closed = wasThere && reason.code === "no-such-table";
  const locked = reason.code === "locked";
  useEffect(() => {
    // A locked table lets in every device that has a seat.
    if (locked || reason.code === "no-such-table" || reason.code === "removed") forgetTable(code);
  }, [code, reason]);
  const detail = tv && reason.code === "locked" ? t("shared-screen.locked.refusal") : wordRefusal(reason);
  return (
    <StatusPage
      title={tv ? t("table.screen") : t("table.turned-away", { code: shown })}
      detail={closed ? t("table.closed") : detail}
    >
      {locked && !tv && <p class="hint">{t("table.locked.lost-seat", { code: shown })}</p>}
      {reason.code !== "no-such-table" && <TryAgain />}
    </StatusPage>
  );
}

function Connected({ connection, snapshot, tv }: { connection: Connection; snapshot: Snapshot; tv: boolean }) {
  const game = snapshot.play?.board.game ?? snapshot.room.settings.game;
  const manifest = GAMES.find(({ name }) => name === game) as GameManifest;
  const screens = useTask({ key: game, load: manifest.load }).value ?? null;
  const send = useCallback<Send>(
    async (request, options) => {
      const sentAt = Date.now();
      const answer = await connection.send(request);
      if (answer.type === "done" || options?.quiet) return answer;
      // A command that is stale at once only lost a race. One that had to wait must not vanish without a word.
      if (answer.code !== "stale") toast(screens?.refusal(answer) ?? wordRefusal(answer));
      else if (Date.now() - sentAt > NOTICEABLE_WAIT_MS) toast(t("table.too-late"));
      return answer;
    },
    [connection, screens],
  );
  const session = { ...useBotNames(snapshot), code: connection.code, tv, connection, send, manifest, screens };
  if (tv) return <SharedScreen session={session} />;
  return isInAudience(session) ? <AudienceScreen session={session} /> : <PlayerScreen session={session} />;
}
