import { type AppServer, startApp } from "./app-server.ts";
import { startFakeHub } from "./fake-hub/server.ts";
import { tinyLlama, tinySmolLm3 } from "./fake-hub/tiny-llama.ts";
import { test as base } from "./fixtures.ts";

/** A server with no account and no model, whose hub has no ready GGUF file. */
export const test = base.extend<{ hub: Awaited<ReturnType<typeof startFakeHub>>; fresh: AppServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  hub: async ({}, use) => {
    const hub = await startFakeHub({
      "HuggingFaceTB/SmolLM3-3B": tinySmolLm3(),
      "HuggingFaceTB/SmolLM2-1.7B-Instruct": tinyLlama(),
    });
    await use(hub);
    await hub.close();
  },
  fresh: async ({ hub }, use) => {
    const app = await startApp({ HF_ENDPOINT: hub.url });
    await use(app);
    await app.close();
  },
});
