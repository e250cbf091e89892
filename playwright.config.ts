import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./e2e/chromium.ts";

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: chromiumOptions(), trace: "off", screenshot: "only-on-failure" },
});
