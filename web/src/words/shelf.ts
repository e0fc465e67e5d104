/** The word lists that this device remembers. */

import { signal } from "@preact/signals";

export interface WordList {
  name: string;
  words: string[];
}

const ITEM = "huetable.lists";
const NAME_LENGTH = 60;

function load(): WordList[] {
  try {
    return JSON.parse(localStorage.getItem(ITEM) ?? "[]");
  } catch {
    return [];
  }
}

const saved = signal(load());
/** Lists that storage had no room for. They last as long as the page. */
const unsaved = signal<WordList[]>([]);

/** Starts from what storage holds now, since another tab may have added to it. Says whether it worked. */
function save(change: (lists: WordList[]) => WordList[]): boolean {
  const lists = change(load());
  try {
    localStorage.setItem(ITEM, JSON.stringify(lists));
  } catch {
    return false;
  }
  saved.value = lists;
  return true;
}

export const shelf = () => [...unsaved.value, ...saved.value];

export const isSaved = (list: WordList) => !unsaved.value.includes(list);

/** Puts a list on the shelf. One that is there already is not doubled, and a namesake is not replaced. */
export function remember(wantedName: string, words: string[]): WordList {
  saved.value = load();
  const twin = saved.value.find((list) => list.words.join("\n") === words.join("\n"));
  if (twin) return twin;
  const stem = [...wantedName.normalize().replace(/\s+/g, " ")].slice(0, NAME_LENGTH).join("").trim();
  const list = { name: stem, words };
  for (let copy = 2; shelf().some(({ name }) => name === list.name); copy++) list.name = `${stem} ${copy}`;
  if (!save((lists) => [list, ...lists])) unsaved.value = [list, ...unsaved.value];
  return list;
}

export function forget({ name }: WordList): void {
  const without = (lists: WordList[]) => lists.filter((list) => list.name !== name);
  unsaved.value = without(unsaved.value);
  save(without);
}
