import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{app,bench,components,lib,scripts}/**/*.test.ts"],
    setupFiles: ["e2e/unit-setup.ts"],
    testTimeout: 30_000,
  },
});
