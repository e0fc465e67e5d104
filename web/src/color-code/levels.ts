import { t } from "../i18n";

export const EDGES = ["red", "orange", "yellow", "green", "blue", "purple"] as const;
const LEVELS = [0, 1, 2, 3, 4, 5, 6] as const;
export const PLACES = 2 * EDGES.length;

/** How many edges of the board these points fill. The show needs it for scores that no view has. */
export function levelOf(points: number) {
  return LEVELS[Math.floor(points / 2)] ?? 6;
}

export function levelName(points: number): string {
  return t("color-code.level", { level: levelOf(points) + (points > PLACES ? "+" : "") });
}

export function levelTitle(points: number): string {
  return points > PLACES ? t("color-code.highscore") : t(`color-code.title.${levelOf(points)}`);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
