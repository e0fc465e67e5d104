export const COLORS = [
  "red",
  "yellow",
  "green",
  "blue",
  "brown",
  "white",
  "gray",
  "black",
  "pink",
  "purple",
  "orange",
] as const;
export type Color = (typeof COLORS)[number];

const LIGHT = "#ffffff";
const DARK = "#1c1a17";

/** Each hue, the ink that reads on it at 4.5:1, and its symbol: a path to fill in a 24 by 24 box. */
export const PALETTE: Record<Color, { hue: string; ink: string; symbol: string }> = {
  red: {
    hue: "#d7222a",
    ink: LIGHT,
    symbol: "M12 22C6 17.5 2 13.5 2 8.7a5.3 5.3 0 0 1 10-2.4 5.3 5.3 0 0 1 10 2.4c0 4.8-4 8.8-10 13.3z",
  },
  yellow: {
    hue: "#ffd21f",
    ink: DARK,
    symbol:
      "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM12 0l2 5.5h-4zM12 24l-2-5.5h4zM0 12l5.5-2v4zM24 12l-5.5 2v-4zM3.5 3.5L8.8 6 6 8.8zM20.5 3.5L18 8.8 15.2 6zM3.5 20.5L6 15.2 8.8 18zM20.5 20.5L15.2 18l2.8-2.8z",
  },
  green: { hue: "#15833e", ink: LIGHT, symbol: "M12 1l6 8h-3l6 9h-7v5h-4v-5H3l6-9H6z" },
  blue: { hue: "#1660d8", ink: LIGHT, symbol: "M12 1c4 5 8 9.5 8 14a8 8 0 0 1-16 0c0-4.5 4-9 8-14z" },
  brown: {
    hue: "#7b4a24",
    ink: LIGHT,
    symbol: "M11 1h2v3c5 0 8 2.5 8 6.5H3C3 6.5 6 4 11 4zM5 12h14c0 6-3 9-7 11-4-2-7-5-7-11z",
  },
  white: {
    hue: "#ffffff",
    ink: DARK,
    symbol: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM12 6a6 6 0 1 1 0 12 6 6 0 0 1 0-12z",
  },
  gray: { hue: "#919396", ink: DARK, symbol: "M6 19a5 5 0 0 1-.5-10 6.5 6.5 0 0 1 12.8 1 4.5 4.5 0 0 1 .2 9z" },
  black: { hue: "#151517", ink: LIGHT, symbol: "M10.5 2A10.2 10.2 0 1 0 22 14.5 8.6 8.6 0 0 1 10.5 2z" },
  pink: {
    hue: "#ff94c2",
    ink: DARK,
    symbol:
      "M9 8a4.3 4.3 0 1 1 6 0 4.3 4.3 0 1 1 1.8 5.6A4.3 4.3 0 1 1 12 17a4.3 4.3 0 1 1-4.8-3.4A4.3 4.3 0 1 1 9 8zM12 9.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4z",
  },
  purple: { hue: "#7a32b8", ink: LIGHT, symbol: "M6.5 3h11l5 6h-21zM1.5 10.5h21L12 22.5z" },
  orange: {
    hue: "#ff8514",
    ink: DARK,
    symbol: "M12 1l3.3 7.2 7.7.9-5.7 5.3 1.5 7.7-6.8-3.9-6.8 3.9 1.5-7.7L1 9.1l7.7-.9z",
  },
};

/** A style that gives an element `--hue` and `--on-hue`. */
export function hueStyle(color: Color): Record<string, string> {
  return { "--hue": PALETTE[color].hue, "--on-hue": PALETTE[color].ink };
}
