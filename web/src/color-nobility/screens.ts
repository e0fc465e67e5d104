import type { GameScreens } from "../game";
import type { NobilityBoard } from "../protocol";
import { announce, describe, refusal } from "./narration";
import { Options } from "./Options";
import { Play } from "./Play";
import { Replay } from "./Replay";
import { Rules } from "./Rules";
import { unbeatable } from "./suits";

export const screens: GameScreens = {
  Play,
  Options,
  Rules,
  Replay,
  // No one takes the device for a pass that the table makes.
  needsPrivacy: (role, play) => role.may_move && !unbeatable(play.board as NobilityBoard),
  announce,
  describe,
  refusal,
};
