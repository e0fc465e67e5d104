import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Avatar, Button, Icon, Logo, stored } from "../../base/kit";
import { myAvatar } from "../../base/preferences";
import { go, href } from "../../base/router";
import { backend } from "../../client/backend";
import { sendUnsentLists } from "../../client/lists/sync";
import { useTask } from "../../client/useTask";
import { GAMES } from "../../games";
import type { Overview } from "../../protocol";
import { LanguagePicker } from "../../shared/LanguagePicker";
import { lazy } from "../../shared/lazy";
import { NeedsServer } from "../../shared/NeedsServer";
import { Announcement } from "../../table/Announcement";
import { CodeForm } from "./CodeForm";
import { GameCard } from "./GameCard";
import { MoreWays } from "./MoreWays";
import { OpenTables } from "./OpenTables";
import { TvSheet } from "./TvSheet";
import "./Home.css";

const Today = lazy(async () => (await import("./Today")).Today, "daily");
const YourGames = lazy(async () => (await import("./YourGames")).YourGames);

/** The engine's last answer, since the page draws before it has a new one. */
const hasPlayed = stored("has-played", false);

export function Home() {
  const you = useTask<Overview>({ path: "profile/overview" }).value;
  useEffect(() => {
    if (you) hasPlayed.value = you.games > 0;
  }, [you]);
  useEffect(sendUnsentLists, []);
  const [asTv, setAsTv] = useState(false);
  return (
    <main class="home" data-arrow-keys>
      <div class="home-head">
        <h1>
          <Logo />
        </h1>
        <LanguagePicker />
        <a
          class="button button-quiet button-icon"
          href={href.you}
          aria-label={t("history.you")}
          title={t("history.you")}
        >
          {myAvatar.value === null ? <Icon name="person" /> : <Avatar avatar={myAvatar.value} />}
        </a>
      </div>
      <Announcement />
      {hasPlayed.value && (
        <div class="home-today">
          <Today />
        </div>
      )}
      <OpenTables />
      <div class="home-welcome">
        <p class="home-pitch">{t("lobby.home.pitch")}</p>
        {backend.can.reachOthers && <CodeForm action={t("lobby.home.join")} onFound={go.table} />}
      </div>
      <div class="home-games">
        {GAMES.map((manifest) => (
          <GameCard key={manifest.name} manifest={manifest} />
        ))}
      </div>
      <MoreWays withDaily={!hasPlayed.value} />
      {you?.played ? <YourGames you={you} /> : null}
      <div class="home-foot">
        {backend.can.reachOthers ? (
          <Button icon="tv" onClick={() => setAsTv(true)}>
            {t("lobby.home.tv")}
          </Button>
        ) : (
          <NeedsServer />
        )}
        <p class="hint">{t("lobby.home.credits")}</p>
      </div>
      {asTv && <TvSheet onClose={() => setAsTv(false)} />}
    </main>
  );
}
