// Fails when CSS that a TV draws uses something that the oldest supported Chromium lacks, after the build has
// lowered what it can. docs/contributing/page.md says what to write instead.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import postcss from "postcss";
import parseValue from "postcss-value-parser";
import { isClip, lowerCss, OLDEST } from "./lower-css.js";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OPT_OUT = "Not on the shared screen";
/** An old browser skips the whole block, so what is inside is an enhancement. */
const GUARDS = ["supports", "container"];
/** Their absence does not change the layout. */
const HARMLESS = [
  "accent-color",
  "color-scheme",
  "font-synthesis",
  "forced-color-adjust",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
];
/** The data dates these by flex layout, but grids have always had them. */
const GRID_ALIGNMENT = /^(align|justify|place)-/;
/** The data does not list units one by one. */
const NEW_UNITS = /^(cq(w|h|i|b|min|max)|[dsl]v(w|h|i|b|min|max)|v[ib]|r?lh|r?cap|r?ic)$/;

function isTooNew(feature) {
  const statements = [feature?.__compat?.support.chrome ?? []].flat();
  const works = ({ version_added, prefix, flags }) =>
    !prefix && !flags && Number.parseFloat(String(version_added).replace("≤", "")) <= OLDEST.chrome;
  return statements.length > 0 && !statements.some(works);
}

function missingIn({ prop, value }) {
  const property = css.properties[prop];
  const missing = isTooNew(property) && !HARMLESS.includes(prop) ? [prop] : [];
  parseValue(value).walk(({ type, value: word }) => {
    if (type === "function") {
      if (isTooNew(css.types[word] ?? css.types.color[word])) missing.push(`${word}()`);
    } else if (type === "word") {
      const { unit } = parseValue.unit(word);
      if (unit && NEW_UNITS.test(unit)) missing.push(unit);
      else if (!HARMLESS.includes(prop) && !GRID_ALIGNMENT.test(prop) && isTooNew(property?.[word]))
        missing.push(`${prop}: ${word}`);
    }
  });
  return missing;
}

/** An earlier declaration of the same property stands in, unless `var()` delays the error until it is too late. */
function hasFallback(declaration) {
  const { prop, value } = declaration;
  const earlier = declaration.prev();
  const prefixed = declaration.parent.some((other) => other.prop === `-webkit-${prop}`);
  return (
    prefixed || isClip(declaration) || (earlier?.prop === prop && !prop.startsWith("--") && !value.includes("var("))
  );
}

function missingInSelector({ selector }) {
  const names = [...selector.matchAll(/:([a-z-]+)/g)].map(([, name]) => name);
  return names.filter((name) => name !== "focus-visible" && isTooNew(css.selectors[name])).map((name) => `:${name}`);
}

function* problems(parent) {
  for (const node of parent.nodes ?? []) {
    if (node.type === "atrule" && GUARDS.includes(node.name)) continue;
    const missing = [];
    if (node.type === "atrule" && isTooNew(css["at-rules"][node.name])) missing.push(`@${node.name}`);
    if (node.type === "rule") missing.push(...missingInSelector(node));
    if (node.type === "decl" && !hasFallback(node)) missing.push(...missingIn(node));
    for (const feature of missing) yield `${node.source.start.line}: Chromium ${OLDEST.chrome} lacks ${feature}`;
    yield* problems(node);
  }
}

const files = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".css"));
for (const file of files.map((name) => `src/${name}`)) {
  const source = readFileSync(file, "utf8");
  if (source.startsWith(`/* ${OPT_OUT}`)) continue;
  const { root } = await postcss(lowerCss).process(source, { from: file });
  for (const problem of new Set(problems(root))) {
    console.error(`${file}:${problem}`);
    process.exitCode = 1;
  }
}
if (process.exitCode) {
  console.error(`\nUse something older, put it in @supports, or begin the file with /* ${OPT_OUT}. */`);
}
