import { isolate, t } from "../../base/i18n";
import { href } from "../../base/router";
import { useLastingPage } from "../../client/links";
import { GAMES } from "../../games";
import { ShareText } from "../../shared/sharing/ShareText";
import { useCalendar } from "./DailyLayout";
import { formatDay, today } from "./days";

const ONLY_THIS_COMPUTER = /^(localhost|127\.|\[::1\])/;

interface ShareResultProps {
  game: string;
  day: string;
  /** The game's own part, which must spoil nothing. */
  lines: string[];
}

/** A daily game's result, to paste into a chat. */
export function ShareResult({ game, day, lines }: ShareResultProps) {
  const calendar = useCalendar(game).value;
  const title = GAMES.find(({ name }) => name === game)?.title;
  const scoredDays = Object.entries(calendar?.results ?? {}).flatMap(([each, { scored }]) => (scored ? [each] : []));
  const streak = calendar && day === scoredDays.sort().at(-1) ? calendar.streak : 0;
  const link = useLastingPage() + href.daily(game, day === today() ? undefined : day);
  const text = [
    `${title} · ${isolate(formatDay(day, { dateStyle: "medium" }))}`,
    ...lines,
    calendar?.results[day]?.scored === false && `(${t("daily.unscored")})`,
    streak > 1 && t("daily.days-in-a-row", { count: streak }),
    !ONLY_THIS_COMPUTER.test(new URL(link).hostname) && link,
  ];
  return <ShareText primary text={text.filter(Boolean).join("\n")} label={t("guessing.copy-result")} />;
}
