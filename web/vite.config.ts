import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: { outDir: "../src/huetable/server/page", emptyOutDir: true, target: ["safari16", "firefox115", "chrome109"] },
});
