export const SUITS = ["purple", "yellow", "red", "blue", "green", "orange", "pink"] as const;
export type Suit = (typeof SUITS)[number];
