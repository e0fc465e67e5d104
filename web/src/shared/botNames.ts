/** The engine names its bots in Latin letters. A reader sees them in their own script, and people's names as typed. */

import { useMemo } from "preact/hooks";
import { knows, language, t } from "../base/i18n";

const FIRST_BOT_AVATAR = 100;
const NAME_FIELDS = ["name", "other", "coder", "reader"];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** "Prism 2" is a second Prism. */
function written(name: string): string {
  return name.replace(/^\w+/, (word) => {
    const key = [`lobby.bot.${word.toLowerCase()}`, `lobby.level.${word.toLowerCase()}`].find(knows);
    return key ? t(key) : word;
  });
}

/** Not every mention has an avatar to tell a bot by, but no two at a table share a name. */
function findBots(value: unknown, names: Map<unknown, string>): void {
  if (!isObject(value)) return;
  const name = value.name ?? value.coder;
  if (Number(value.avatar) >= FIRST_BOT_AVATAR && typeof name === "string") names.set(name, written(name));
  for (const part of Object.values(value)) findBots(part, names);
}

/** What names no bot stays the same object. */
function renamed(value: unknown, names: Map<unknown, string>): unknown {
  if (!isObject(value)) return value;
  let copy = value;
  for (const [field, part] of Object.entries(value)) {
    const next = (NAME_FIELDS.includes(field) && names.get(part)) || renamed(part, names);
    if (next !== part) copy = Object.assign(Array.isArray(copy) ? [] : {}, copy, { [field]: next });
  }
  return copy;
}

export function withBotNames<View>(view: View): View {
  if (written("Prism") === "Prism") return view;
  const names = new Map<unknown, string>();
  findBots(view, names);
  return renamed(view, names) as View;
}

export function useBotNames<View>(view: View): View {
  return useMemo(() => withBotNames(view), [view, language.value]);
}
