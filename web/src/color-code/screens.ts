import type { GameScreens } from "../game";

const Nothing = () => null;

export const screens: GameScreens = {
  Play: Nothing,
  Options: Nothing,
  Rules: Nothing,
  Replay: Nothing,
  needsPrivacy: () => false,
  announce: () => [],
  describe: () => "",
  refusal: () => null,
};
