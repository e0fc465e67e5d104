import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button, Unavailable } from "../../base/kit";
import { href } from "../../base/router";
import { callAsDevice } from "../../client/api";
import { profile, syncProfile } from "../../client/profile/sync";
import { useTask } from "../../client/useTask";
import type { GamePage, Overview } from "../../protocol";
import { useBotNames } from "../../shared/botNames";
import { KnownCast } from "../../shared/cast/entry";
import { Page } from "../guessing/Page";
import { GameCards } from "../history/GameCards";
import { OpenGameFile } from "../history/OpenGameFile";
import { BestScores, Palette, Readers, UnusualChoices } from "./ColorCode";
import { holdings } from "./holdings";
import { Identity } from "./Identity";
import { LetIn } from "./LetIn";
import { OfferedProfile } from "./OtherDevice";
import { Rating } from "./Rating";
import { YourData } from "./YourData";
import "./you.css";

/** This page may be open on two devices side by side. */
const SYNC_MS = 5000;

/** `offeredKey` comes from a private link. */
export function YouPage({ offeredKey }: { offeredKey: string }) {
  const { value, failure, reload } = useTask<Overview>({ path: "profile/overview" });
  const you = useBotNames(value);
  const [offered, setOffered] = useState("");
  useEffect(() => {
    const timer = setInterval(() => document.hidden || syncProfile(), SYNC_MS);
    syncProfile();
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (!offeredKey) return;
    setOffered(offeredKey);
    // Out of the address bar, from where it could be shared by mistake.
    location.replace(href.you);
  }, [offeredKey]);

  if (!you) {
    return (
      <Page title={t("history.you")}>
        <Unavailable failure={failure} />
      </Page>
    );
  }
  if (offered) {
    return (
      <Page title={t("history.you")}>
        <OfferedProfile key={offered} offeredKey={offered} ownHoldings={holdings(you)} onClose={() => setOffered("")} />
      </Page>
    );
  }
  return (
    <Page title={t("history.you")}>
      <Identity holdings={holdings(you)} />
      <div class="solo-wide you-sections">
        {you.played > 0 && (
          <Section title={t("you.recent")} wide>
            <RecentGames key={you.played} first={you.recent} />
          </Section>
        )}
        {you.palette.length > 0 && (
          <Section title={t("you.palette")} wide>
            <Palette {...you} />
          </Section>
        )}
        {you.unusual.length > 0 && (
          <Section title={t("you.unusual")}>
            <UnusualChoices {...you} />
          </Section>
        )}
        {you.readers.length > 0 && (
          <Section title={t("you.readers")}>
            <Readers {...you} />
          </Section>
        )}
        <KnownCast />
        {you.best.length > 0 && (
          <Section title={t("you.best")}>
            <BestScores {...you} />
          </Section>
        )}
        {you.ratings.map((rating) => (
          <Section key={rating.game} title={t("you.rating")}>
            <Rating {...rating} />
          </Section>
        ))}
      </div>
      <OpenGameFile />
      <LetIn key={profile.value?.merged_at} />
      <YourData remembered={you.remembered} onChange={reload} onKey={setOffered} />
    </Page>
  );
}

function Section({ title, wide, children }: { title: string; wide?: boolean; children: ComponentChildren }) {
  return (
    <section class="stack" data-wide={wide}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Leaves the drawings below in reach on a phone. */
const SHOWN_AT_FIRST = 6;

function RecentGames({ first }: { first: GamePage }) {
  const [{ games, before }, setPage] = useState(first);
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const { run, busy, error } = useTask();

  async function showMore() {
    if (before !== null) {
      const next = await callAsDevice<GamePage>(`profile/games?before=${before}`);
      setPage({ games: [...games, ...next.games], before: next.before });
    }
    setLimit(Infinity);
  }

  return (
    <>
      <GameCards games={games.slice(0, limit)} />
      {error && <p role="alert">{error}</p>}
      {(games.length > limit || before !== null) && (
        <Button variant="quiet" icon="down" aria-disabled={busy} onClick={() => run(showMore)}>
          {t("you.earlier")}
        </Button>
      )}
    </>
  );
}
