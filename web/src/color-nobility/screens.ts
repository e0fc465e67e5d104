import type { GameScreens } from "../game";

const Blank = () => null;
export const screens: GameScreens = { Play: Blank, Options: Blank, Rules: Blank, Replay: Blank, needsPrivacy: (role) => role.may_move, announce: () => [], describe: () => "", refusal: () => null };
