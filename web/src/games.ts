import { box as colorCode } from "./color-code/box";
import { box as colorNobility } from "./color-nobility/box";
import type { GameBox } from "./game";

export const GAMES: readonly GameBox[] = [colorCode, colorNobility];
