import type { GameScreens } from "../game";
import { announce, describe, refusal } from "./narration";
import { Options } from "./Options";
import { Play } from "./Play";
import { Replay } from "./Replay";
import { Rules } from "./Rules";

export const screens: GameScreens = {
  Play,
  Options,
  Rules,
  Replay,
  needsPrivacy: (role) => role.may_move,
  announce,
  describe,
  refusal,
};
