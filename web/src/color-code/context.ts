import type { GameProps } from "../game";
import type { Color } from "../kit";
import type { CodeBoard, PersonView, Reveal } from "../protocol";

export type CodeProps = GameProps<CodeBoard>;
export type Special = Reveal["specials"][number];

export function namesOf({ play }: Pick<CodeProps, "play">): string[] {
  return play.seats.map((seat) => seat.name);
}

export function nameAt({ play }: Pick<CodeProps, "play">, seat: number): string {
  return play.seats[seat]?.name ?? "";
}

export function personAt({ play, room }: CodeProps, seat: number): PersonView | undefined {
  return room.people.find((person) => person.id === play.seats[seat]?.person);
}

/** Whether the computer plays this seat, its own or one that it minds. */
export function isBot(props: CodeProps, seat: number): boolean {
  const person = personAt(props, seat);
  return Boolean(person?.bot || person?.minded);
}

/** The moment that a command is meant for. */
export function moment({ play }: CodeProps): { game: number; turn: number } {
  return { game: play.game, turn: play.turn };
}

/** The number of the round on show, from 1. */
export function roundNumber(board: CodeBoard): number {
  return board.rounds.length + (board.words.length ? 1 : 0);
}

/** The colors that filters show. */
export function filtered(specials: Special[]): Color[] {
  return specials.flatMap((special) => (special.tile === "color-filter" ? [special.color] : []));
}
