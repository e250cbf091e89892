import { chromium } from "@playwright/test";
import { quantile } from "simple-statistics";
import { addAccount, signIn } from "../../e2e/accounts.ts";
import { chromiumOptions } from "../../e2e/chromium.ts";
import { withApp } from "../browser.ts";
import { pageTimesDuring } from "../embedded-play.ts";
import type { Row } from "../row.ts";

const SMOLLM2 = "HuggingFaceTB/SmolLM2-1.7B-Instruct";

export const row: Row = {
  title: "A first start: the embedded model is downloaded and converted",
  onRequest: "it downloads 3.4 GB",
  measure: () =>
    withApp({ PRACTICUM_MODEL: SMOLLM2 }, async (app) => {
      const browser = await chromium.launch(chromiumOptions());
      try {
        const page = await browser.newPage();
        await signIn(page, app, await addAccount(app, "owner"));
        await page.getByRole("button", { name: /^Download/ }).click();
        await page.getByText(/^Converting/).waitFor({ timeout: 0 });
        const start = performance.now();
        const ready = page
          .getByRole("region", { name: "Model", exact: true })
          .waitFor({ state: "detached", timeout: 0 });
        const pages = await pageTimesDuring(app, ready);
        return [
          { name: "converting", value: (performance.now() - start) / 1000, unit: "s" },
          { name: "another page meanwhile, p95", value: quantile(pages, 0.95), unit: "ms", target: 300 },
        ];
      } finally {
        await browser.close();
      }
    }),
};
