import { download } from "../../base/export";
import { t } from "../../base/i18n";
import { Button, Sheet, toast, Unavailable } from "../../base/kit";
import { href } from "../../base/router";
import { api, callAsDevice, type GameAddress } from "../../client/api";
import { backend } from "../../client/backend";
import { isPacked, useLastingPage } from "../../client/links";
import { useAddress } from "../../client/useAddress";
import { useTask } from "../../client/useTask";
import type { PackedGame } from "../../protocol";
import { ShareText } from "./ShareText";

interface Props {
  /** The game's id, or the game as a link holds it. Null at a table that keeps no games. */
  id?: string | null;
  filename: string;
  game: GameAddress;
  onClose(): void;
}

/** A finished game's lasting link, a file that holds it all, and its record. */
export function ShareSheet({ id, filename, game, onClose }: Props) {
  async function downloadRecord() {
    try {
      const { record } = await api.replay(game);
      download(filename, new Blob([`${JSON.stringify(record, null, 2)}\n`], { type: "application/json" }));
    } catch (error) {
      toast((error as Error).message);
    }
  }

  return (
    <Sheet title={t("history.share")} onClose={onClose}>
      <p>{t(id === null ? "history.not-kept" : "history.link.about")}</p>
      {id && <Links id={id} filename={filename.replace(/\.json$/, ".txt")} />}
      <Button variant="quiet" onClick={downloadRecord}>
        {t("history.download")}
      </Button>
    </Sheet>
  );
}

function Links({ id, filename }: { id: string; filename: string }) {
  const page = useLastingPage();
  const load = async () => (isPacked(id) ? id : (await callAsDevice<PackedGame>(`games/${id}/packed`)).packed);
  const { value: packed, failure } = useTask({ key: id, load });
  const url = packed && page + href.game(packed);
  const hasShortLink = backend.can.keepForOthers && !isPacked(id);
  return (
    <>
      {hasShortLink ? <ShortLink id={id} /> : url && <ShareText text={url} label={t("history.link.copy")} primary />}
      <Unavailable failure={failure} />
      {url && (
        <Button icon="download" onClick={() => download(filename, `${url}\n`)}>
          {t("history.file.save")}
        </Button>
      )}
    </>
  );
}

function ShortLink({ id }: { id: string }) {
  const { link, failure } = useAddress(`games/${id}/link`);
  return link ? (
    <ShareText text={link.url} label={t("history.link.copy")} primary />
  ) : (
    <Unavailable failure={failure} />
  );
}
