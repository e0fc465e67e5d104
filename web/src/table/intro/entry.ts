/** Before a table's first game, its shared screen teaches the game. The host's page starts it afterwards. */

import type { RoomView } from "../../protocol";
import { lazy } from "../../shared/lazy";

export const TvIntro = lazy(async () => (await import("./TvIntro")).TvIntro, "intro");
export const IntroSheet = lazy(async () => (await import("./IntroSheet")).IntroSheet, "intro");
export const IntroStatus = lazy(async () => (await import("./IntroStatus")).IntroStatus, "intro");

export function needsIntro(room: RoomView): boolean {
  return room.games === 0 && room.screens > 0 && !room.missing;
}

export function showsIntro(room: RoomView): boolean {
  return needsIntro(room) && room.settings.intro;
}
