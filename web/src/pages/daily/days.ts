/** Days are written YYYY-MM-DD, and turn at this device's midnight. */

import { signal } from "@preact/signals";
import { locale } from "../../base/i18n";

export const FIRST_DAY = "2000-01-01";

/** `month` counts from 0. A month or a date out of range carries over. */
export function dayAt(year: number, month: number, date: number): string {
  return new Date(Date.UTC(year, month, date)).toISOString().slice(0, 10);
}

function localDay(): string {
  const now = new Date();
  return dayAt(now.getFullYear(), now.getMonth(), now.getDate());
}

const current = signal(localDay());

function turnDay(): void {
  current.value = localDay();
}

setInterval(turnDay, 5000);
for (const type of ["focus", "visibilitychange", "hashchange"]) addEventListener(type, turnDay);

export function today(): string {
  return current.value;
}

export function formatDay(day: string, options: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
  return new Intl.DateTimeFormat(locale.value, { ...options, timeZone: "UTC" }).format(new Date(day));
}

type Week = { firstDay: number };

/** From 1 for Monday to 7. It is a custom of the device's region, not of a language, and not every browser tells it. */
export function firstWeekday(): number {
  const { locale: tag } = new Intl.DateTimeFormat().resolvedOptions();
  const region = new Intl.Locale(tag) as { getWeekInfo?(): Week; weekInfo?: Week };
  return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1;
}

/** Whether a text from the address can be shown as a date. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}
