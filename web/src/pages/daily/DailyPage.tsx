import { useState } from "preact/hooks";
import { DailyCode } from "./DailyCode";
import { useCalendar } from "./DailyLayout";
import { DailyNobility } from "./DailyNobility";
import { isDay, today } from "./days";

const PAGES = { "color-code": DailyCode, "color-nobility": DailyNobility };
type Game = keyof typeof PAGES;

/** Without a game, Color Code. */
export function DailyPage({ game: wanted, day }: { game: string; day: string }) {
  const game = Object.hasOwn(PAGES, wanted) ? (wanted as Game) : "color-code";
  const GamePage = PAGES[game];
  return isDay(day) ? <GamePage key={day} day={day} /> : <DayToPlay key={game} game={game} />;
}

/** Today, or yesterday if midnight came during its try. Once it is being played, it stays, up to its result. */
function DayToPlay({ game }: { game: Game }) {
  const { value: calendar, failure } = useCalendar(game);
  const [kept, keep] = useState<string>();
  const day = kept ?? calendar?.day ?? (failure && today());
  const GamePage = PAGES[game];
  return day ? <GamePage key={day} day={day} onPlay={() => keep(day)} /> : null;
}
