import { defineConfig } from "vite";

/** A language's message files travel as one chunk. */
function languageChunk(id: string): string | undefined {
  return id.match(/\/src\/locales\/([^/]+)\//)?.[1];
}

export default defineConfig({
  base: "./",
  build: {
    outDir: "../src/huetable/server/page",
    emptyOutDir: true,
    target: ["safari16", "firefox115", "chrome109"],
    rollupOptions: { output: { manualChunks: languageChunk } },
  },
});
