import { useState } from "preact/hooks";
import { knows, t } from "../../base/i18n";
import { Avatar, Button, type Color, Unavailable, useCloseOnBack } from "../../base/kit";
import { callAsDevice } from "../../client/api";
import { backend } from "../../client/backend";
import { useTask } from "../../client/useTask";
import type { DailyCodeStart, DailyCodeView, DailyGuess } from "../../protocol";
import { useBotNames } from "../../shared/botNames";
import { About } from "../../shared/cast/Remarks";
import { countHits, hitsOf, resultLines, WORDS } from "../guessing/puzzle";
import { Recap, Score } from "../guessing/Recap";
import { Rounds } from "../guessing/Rounds";
import { openTable } from "../openTable";
import { CrowdBars } from "./CrowdBars";
import { DailyLayout, type DayProps, NextDay } from "./DailyLayout";
import { formatDay, today } from "./days";
import { Example } from "./Example";
import { ShareResult } from "./ShareResult";
import "./DailyCode.css";

const GAME = "color-code";

export function DailyCode({ day, onPlay }: DayProps) {
  const path = `daily/${GAME}/${day}`;
  const { value, failure, set, reload } = useTask<DailyCodeView>({ path });
  const view = useBotNames(value);
  /** While the rounds are on screen: the date on which they were opened. */
  const [playingSince, setPlayingSince] = useState("");
  const stop = () => setPlayingSince("");
  useCloseOnBack(stop, Boolean(playingSince));

  function play(): void {
    onPlay?.();
    setPlayingSince(today());
    // If this gets lost, the first guess begins the try.
    callAsDevice(`${path}/start`, { today: today() } satisfies DailyCodeStart).then(reload, () => {});
  }

  async function guess(round: number, colors: Color[]): Promise<void> {
    set(await callAsDevice(`${path}/guess`, { round, colors, today: playingSince } satisfies DailyGuess));
  }

  function card() {
    if (!view) return <Unavailable failure={failure} />;
    return view.guesses.length < WORDS ? <Opening view={view} onPlay={play} /> : <Result view={view} />;
  }

  if (view && playingSince) {
    return <Rounds title={formatDay(day)} puzzle={view} onGuess={guess} onStale={reload} onDone={stop} />;
  }
  return (
    <DailyLayout game={GAME} day={day}>
      {card()}
    </DailyLayout>
  );
}

function Opening({ view, onPlay }: { view: DailyCodeView; onPlay(): void }) {
  const scored = view.scored ?? view.day === today();
  return (
    <section class="panel solo-card">
      <div class="daily-coder">
        <Avatar avatar={view.avatar} />
        <div>
          <h2>{view.coder}</h2>
          {view.character && <About level={view.character} />}
        </div>
      </div>
      {view.example.length > 0 && <Example example={view.example} />}
      <p class="daily-rules">{t(view.example.length ? "daily.code.rules" : "guessing.rules")}</p>
      <Button variant="primary" icon="play" onClick={onPlay}>
        {t(view.guesses.length ? "guessing.continue" : "guessing.start")}
      </Button>
      {view.par !== null && <b class="daily-rules">{t("daily.code.par", { count: view.par })}</b>}
      <p class="hint">{t(scored ? "daily.one-try" : "daily.not-scored")}</p>
    </section>
  );
}

function Result({ view }: { view: DailyCodeView }) {
  const { crowd, day, par, character } = view;
  const parLines = par === null ? [] : [t("daily.code.par.short", { count: par })];
  const others = Object.values(crowd?.[0] ?? {}).reduce((sum, count) => sum + count, 0);
  return (
    <>
      <section class="panel solo-card">
        <Score puzzle={view} />
        {par !== null && (
          <b>
            {parLines} · {againstPar(countHits(hitsOf(view)) - par)}
          </b>
        )}
        <ShareResult game={GAME} day={day} lines={[[...resultLines(view), ...parLines].join(" · ")]} />
        {character && <Invitation level={character} avatar={view.avatar} />}
        <NextDay game={GAME} day={day} />
      </section>
      <Recap
        puzzle={view}
        note={crowd ? t("daily.crowd", { count: others }) : backend.can.reachOthers ? t("daily.no-crowd") : undefined}
        others={(word) => crowd && <CrowdBars counts={crowd[word] ?? {}} total={others} />}
      />
    </>
  );
}

function againstPar(more: number): string {
  return t(more ? `daily.par.${more > 0 ? "under" : "over"}` : "daily.par.level", { count: Math.abs(more) });
}

/** A whole game with the day's Coder. */
function Invitation({ level, avatar }: { level: string; avatar: number }) {
  const { run, busy, error } = useTask();
  const key = `cast.invite.${level}`;
  if (!knows(key)) return null;
  return (
    <div class="daily-invitation">
      <Button aria-disabled={busy} onClick={() => run(() => openTable(GAME, { mode: "solo", level }))}>
        <Avatar avatar={avatar} /> {t(key)}
      </Button>
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
