import type { GameScreens } from "../game";
import { Options } from "./Options";
import { Play } from "./Play";
import { Replay } from "./Replay";
import { Rules } from "./Rules";
import { announce, describe, refusal } from "./speech";

export const screens: GameScreens = {
  Play,
  Options,
  Rules,
  Replay,
  needsPrivacy: (role, { board }) => role.may_move && board.game === "color-code" && board.phase === "code",
  announce,
  describe,
  refusal,
};
