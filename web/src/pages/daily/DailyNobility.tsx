import { language, t } from "../../base/i18n";
import { Button, Card, Icon, Unavailable } from "../../base/kit";
import { myAvatar, myName } from "../../base/preferences";
import { go, href } from "../../base/router";
import { callAsDevice } from "../../client/api";
import { useTask } from "../../client/useTask";
import type { DailyNobilityView, NobilityResult } from "../../protocol";
import { withPassword } from "../../shared/password/withPassword";
import { DailyLayout, type DayProps, NextDay } from "./DailyLayout";
import { today } from "./days";
import { ShareResult } from "./ShareResult";
import "./DailyNobility.css";

const GAME = "color-nobility";
const MEDALS = ["👑", "🥈", "🥉", "🃏"];
const PLACES = ["first", "second", "third", "fourth"] as const;

export function DailyNobility({ day }: DayProps) {
  const { value: view, failure, set } = useTask<DailyNobilityView>({ path: `daily/${GAME}/${day}` });
  const attempt = view?.attempt;

  function card() {
    if (!view) return <Unavailable failure={failure} />;
    if (attempt?.result) return <Result day={day} par={attempt.par} result={attempt.result} />;
    return <Opening view={view} onChange={set} />;
  }

  // The calendar is fetched again once the day has a result.
  return (
    <DailyLayout key={Boolean(attempt?.result)} game={GAME} day={day}>
      {card()}
    </DailyLayout>
  );
}

function Opening({ view, onChange }: { view: DailyNobilityView; onChange(view: DailyNobilityView): void }) {
  const { day, ranking, hand, attempt } = view;
  const { run, busy, error } = useTask();

  async function play(): Promise<void> {
    const name = myName.value || t("table.default-name");
    const wanted = { name, avatar: myAvatar.value, language: language.value, today: today() };
    const here = location.hash;
    const begun = await withPassword((password) =>
      callAsDevice<DailyNobilityView>(`daily/${GAME}/${day}/start`, { ...wanted, password }, { slow: true }),
    );
    onChange(begun);
    // The wait can be long, and the player may have gone elsewhere.
    if (begun.attempt && !begun.attempt.result && location.hash === here) go.table(begun.attempt.table);
  }

  return (
    <section class="panel solo-card">
      <ul class="daily-hand" aria-label={t("daily.nobility.hand")}>
        {ranking
          .filter((suit) => hand[suit])
          .map((suit) => (
            <li key={suit}>
              <Card color={suit} />×{hand[suit]}
            </li>
          ))}
      </ul>
      <h2>{t("daily.nobility.title")}</h2>
      <p>{t("daily.nobility.rules")}</p>
      <Button variant="primary" icon="play" aria-disabled={busy} onClick={() => run(play)}>
        {t(attempt ? "guessing.continue" : "daily.nobility.start")}
      </Button>
      <p class={error ? "field-error" : "hint"} aria-live="polite">
        {error || t(busy && !attempt ? "daily.nobility.waiting" : scoring(view))}
      </p>
    </section>
  );
}

function scoring({ day, attempt }: DailyNobilityView) {
  return (attempt?.scored ?? day === today()) ? "daily.one-try" : "daily.not-scored";
}

function Result({ day, par, result: { points, place, game } }: { day: string; par: number; result: NobilityResult }) {
  const count = Math.abs(points - par);
  const verdict = count ? t(points < par ? "daily.par.under" : "daily.par.over", { count }) : t("daily.par.level");
  const placed = t(`daily.place.${PLACES[place - 1] ?? "fourth"}`);
  const lines = [`${MEDALS[place - 1]} ${placed} · ${t("daily.penalty", { count: points })}`, `⛳ ${verdict}`];
  return (
    <section class="panel solo-card">
      <p class="daily-place">
        {place === 1 && <Icon name="crown" />} {placed}
      </p>
      <h2>{verdict}</h2>
      <dl class="daily-streaks daily-par">
        <div>
          <dt>{t("daily.your-penalty")}</dt>
          <dd>{points}</dd>
        </div>
        <div>
          <dt>{t("daily.par")}</dt>
          <dd>{par}</dd>
        </div>
      </dl>
      <p class="hint">{t("daily.par.about")}</p>
      <ShareResult game={GAME} day={day} lines={lines} />
      <a href={href.game(game)}>{t("daily.to-game")}</a>
      <NextDay game={GAME} day={day} />
    </section>
  );
}
