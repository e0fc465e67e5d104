import type { ComponentChildren } from "preact";
import { t } from "../../base/i18n";
import { useStep } from "./steps";

/** Sends a guest's eyes to the TV. After the last slide it gives way to its children. */
export function IntroStatus({ children }: { children: ComponentChildren }) {
  return <>{useStep() === undefined ? children : t("intro.playing")}</>;
}
