import { effect } from "@preact/signals";
import { stored } from "../kit/stored";

export const THEMES = ["auto", "light", "dark"] as const;

export const theme = stored<(typeof THEMES)[number]>("theme", "auto");
export const sound = stored("sound", true);
export const vibration = stored("vibration", true);

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
