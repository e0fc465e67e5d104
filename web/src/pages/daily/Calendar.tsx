import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { IconButton } from "../../base/kit";
import { href } from "../../base/router";
import type { DailyCalendar } from "../../protocol";
import { dayAt, FIRST_DAY, firstWeekday, formatDay, today } from "./days";
import "./Calendar.css";

const FIRST_WEEKDAY = firstWeekday();
// 2024 began on a Monday.
const A_WEEK = Array.from({ length: 7 }, (_, place) => dayAt(2024, 0, FIRST_WEEKDAY + place));

interface CalendarProps {
  game: string;
  /** The day on screen. */
  day: string;
  results: DailyCalendar["results"];
}

/** A month of days, each with its result and a way to play it. */
export function Calendar({ game, day, results }: CalendarProps) {
  const [offset, setOffset] = useState(0);
  const [year, month] = [new Date(day).getUTCFullYear(), new Date(day).getUTCMonth() + offset];
  const [first, next] = [dayAt(year, month, 1), dayAt(year, month + 1, 1)];
  const days = Array.from({ length: 31 }, (_, date) => dayAt(year, month, date + 1)).filter((each) => each < next);
  const [hasEarlier, hasLater] = [first > FIRST_DAY, next <= today()];
  const firstColumn = ((new Date(first).getUTCDay() + 7 - FIRST_WEEKDAY) % 7) + 1;

  function label(each: string): string {
    const result = results[each];
    if (!result) return formatDay(each);
    const points = t(game === "color-code" ? "color-code.points" : "daily.penalty", { count: result.points });
    const value = result.scored ? points : t("kit.pair", { first: points, second: t("daily.unscored") });
    return t("kit.labelled", { label: formatDay(each), value });
  }

  return (
    <div class="daily-calendar">
      <div class="daily-month">
        <IconButton
          icon="back"
          label={t("daily.month.earlier")}
          aria-disabled={!hasEarlier}
          onClick={() => hasEarlier && setOffset(offset - 1)}
        />
        <h2 aria-live="polite">{formatDay(first, { month: "long", year: "numeric" })}</h2>
        <IconButton
          icon="next"
          label={t("daily.month.later")}
          aria-disabled={!hasLater}
          onClick={() => hasLater && setOffset(offset + 1)}
        />
      </div>
      <div class="daily-weekdays" aria-hidden="true">
        {A_WEEK.map((each) => (
          <span key={each}>{formatDay(each, { weekday: "narrow" })}</span>
        ))}
      </div>
      <ol>
        {days.map((each, index) => (
          <li key={each} style={index ? undefined : { gridColumnStart: firstColumn }}>
            {each > today() ? (
              <span>{index + 1}</span>
            ) : (
              <a
                href={href.daily(game, each)}
                aria-current={each === day ? "date" : undefined}
                data-scored={results[each]?.scored}
              >
                <span aria-hidden="true">{index + 1}</span>
                {results[each] && <b aria-hidden="true">{results[each].points}</b>}
                <span class="visually-hidden">{label(each)}</span>
              </a>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
