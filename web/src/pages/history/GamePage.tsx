import { useState } from "preact/hooks";
import { isolate, t } from "../../base/i18n";
import { Button, Icon, Unavailable } from "../../base/kit";
import { href } from "../../base/router";
import { api } from "../../client/api";
import { isPacked } from "../../client/links";
import { useTask } from "../../client/useTask";
import { manifestOf } from "../../games/boxes";
import type { Recap } from "../../protocol";
import { useBotNames } from "../../shared/botNames";
import type { GameManifest } from "../../shared/game";
import { RatingChange } from "../../shared/RatingChange";
import { ShareSheet } from "../../shared/sharing/ShareSheet";
import { Replay } from "../../table/Replay";
import { Page, PageBar } from "../guessing/Page";
import { dayOf } from "./dates";
import "../../table/Ending.css";

const addressOf = (id: string) => (isPacked(id) ? { packed: id } : { id });

/** Where a finished game's lasting link leads. */
export function GamePage({ id }: { id: string }) {
  const { value, failure } = useTask({ key: id, load: () => api.recap(addressOf(id)) });
  const recap = useBotNames(value);
  const manifest = recap && manifestOf(recap.play.board.game);
  if (recap && manifest) return <FinishedGame id={id} recap={recap} manifest={manifest} />;
  return (
    <Page title="huetable">
      <Unavailable failure={failure} />
    </Page>
  );
}

function FinishedGame({ id, recap, manifest }: { id: string; recap: Recap; manifest: GameManifest }) {
  const { play, played } = recap;
  const screens = useTask({ key: manifest.name, load: manifest.load }).value;
  const [shown, show] = useState<"recap" | "share" | "replay">("recap");
  const day = dayOf(recap.finished_at);
  const seat = played?.seat ?? null;

  const ending = (
    <div class="ending">
      <RatingChange played={played} unrated={play.unrated} />
      <div class="ending-more">
        <Button icon="play" onClick={() => show("replay")}>
          {t("table.replay")}
        </Button>
        <Button icon="share" onClick={() => show("share")}>
          {t("table.ending.share")}
        </Button>
        <a class="button button-secondary" href={played ? href.you : href.home}>
          <Icon name={played ? "people" : "home"} />
          {t(played ? "history.your-games" : "history.play")}
        </a>
      </div>
    </div>
  );

  function stage() {
    if (!screens) return null;
    if (shown === "recap" || shown === "share") return <screens.Recap play={play} seat={seat} ending={ending} />;
    return <Replay screens={screens} seat={seat} game={addressOf(id)} onClose={() => show("recap")} />;
  }

  return (
    <div class="solo-page solo-round">
      <PageBar title={`${manifest.title} · ${isolate(recap.imported ? t("history.imported", { day }) : day)}`} />
      <main class="table-main" tabIndex={-1}>
        <div class="table-stage">{stage()}</div>
      </main>
      {shown === "share" && (
        <ShareSheet
          id={id}
          filename={`${manifest.name}-${isPacked(id) ? id.slice(-8) : id.slice(0, 8)}.json`}
          game={addressOf(id)}
          onClose={() => show("recap")}
        />
      )}
    </div>
  );
}
