import { expect, test, vi } from "vitest";
import { language, setLanguage } from "../base/i18n";
import { withBotNames } from "./botNames";

test("bots are named in the reader's script, and people and cards stay as typed", async () => {
  const view = {
    people: [
      { name: "Prism 2", avatar: 100 },
      { name: "Nova", avatar: 3 },
    ],
    daily: { coder: "Skipper", avatar: 109 },
    readings: [{ reader: "Nova", coder: "Prism 2" }],
    board: { words: ["Skipper"] },
  };
  expect(withBotNames(view)).toBe(view);

  setLanguage("ru");
  await vi.waitFor(() => expect(language.value).toBe("ru"), 20_000);
  const shown = withBotNames(view);
  expect(shown.people.map(({ name }) => name)).toEqual(["Призма 2", "Nova"]);
  expect(shown.daily.coder).toBe("Шкипер");
  expect(shown.readings).toEqual([{ reader: "Nova", coder: "Призма 2" }]);
  expect(shown.board).toBe(view.board);
});
