/** Suggestions: one's own, the others', and what they add up to. */

import { type Color, usePending } from "../kit";
import type { Suggestion } from "../protocol";
import { type CodeProps, moment } from "./context";
import type { Laid } from "./laying";

export type Proposal = Required<Omit<Suggestion, "game">>;

export interface Voice extends Proposal {
  person: number;
  name: string;
}

/** A suggestion with an entry for every word. */
export function proposalOf({ play, board }: CodeProps, person: number | undefined): Proposal {
  const found = play.suggestions.find((each) => each.person === person)?.suggestion;
  return {
    colors: board.words.map((_, word) => found?.colors?.[word] ?? []),
    bonus: found?.bonus ?? [],
    pick: found?.pick ?? null,
    sureness: found?.sureness ?? [],
  };
}

/** Everyone who suggests something, in the order of the table. */
export function voicesOf(props: CodeProps): Voice[] {
  return props.room.people
    .map(({ id, name }) => ({ person: id, name, ...proposalOf(props, id) }))
    .filter((voice) => voice.pick || voice.colors.flat().length || voice.bonus.length);
}

/** The holder's suggestion. */
export function useProposal(props: CodeProps): [Proposal, (change: Partial<Proposal>) => void] {
  const { role, send } = props;
  const [proposal, propose] = usePending(proposalOf(props, role?.person), async (next) => {
    if (!role) return;
    await send({ type: "suggest", ...moment(props), person: role.person, suggestion: { game: "color-code", ...next } });
  });
  return [proposal, (change) => propose({ ...proposal, ...change, sureness: [] })];
}

/** How often each choice is named, the most popular first. */
export function tally<Choice>(choices: Choice[]): { choice: Choice; votes: number }[] {
  return [...new Set(choices)]
    .map((choice) => ({ choice, votes: choices.filter((each) => each === choice).length }))
    .sort((a, b) => b.votes - a.votes);
}

/** Each color goes to the word that wants it most. The Master's own tiles fill the gaps. */
export function favorites(voices: Voice[], own: Proposal, slots: number[], bonusLeft: number): Partial<Proposal> {
  const wishes = own.colors
    .flatMap((kept, word) => [
      ...tally(voices.flatMap((voice) => voice.colors[word] ?? [])).map((entry) => ({ ...entry, word })),
      ...kept.map((choice) => ({ choice, votes: 0, word })),
    ])
    .sort((a, b) => b.votes - a.votes);
  const colors: Laid = own.colors.map(() => []);
  const used = new Set<Color>();
  // Every word gets one tile before a 50/50 gets its second.
  for (const round of [1, 2]) {
    for (const { choice, word } of wishes) {
      const tiles = colors[word] ?? [];
      if (used.has(choice) || tiles.length >= Math.min(round, slots[word] ?? 1)) continue;
      tiles.push(choice);
      used.add(choice);
    }
  }
  const backers = voices.flatMap((voice) =>
    voice.bonus.filter((word) => voice.colors[word]?.some((color) => colors[word]?.includes(color))),
  );
  const bonus = tally(backers).filter(({ votes }) => votes > voices.length / 2);
  return { colors, bonus: bonus.slice(0, bonusLeft).map(({ choice }) => choice) };
}
