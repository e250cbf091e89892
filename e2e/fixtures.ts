import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { addAccount, signIn } from "./accounts.ts";
import { type AppServer, startApp } from "./app-server.ts";
import { type FakeModel, startFakeModel } from "./fake-model/server.ts";

type Account = Awaited<ReturnType<typeof addAccount>>;

interface Fixtures {
  /** A new trainee, signed in on `page`. */
  trainee: Account;
  /** A server of the test's own, with no account yet. */
  emptyApp: AppServer;
  /** A new person, signed in on a page of their own. */
  person(role: "instructor" | "trainee" | "owner", name?: string): Promise<Account & { page: Page }>;
}

/** Each worker has one fake model, and one server with an owner. Tests share them, each with its own people. */
export const test = base.extend<Fixtures, { model: FakeModel; app: AppServer & { owner: Account } }>({
  model: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const model = await startFakeModel();
      await use(model);
      await model.close();
    },
    { scope: "worker" },
  ],
  app: [
    async ({ model }, use) => {
      const app = await startApp({ OPENAI_BASE_URL: model.url });
      await use({ ...app, owner: await addAccount(app, "owner") });
      await app.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ app }, use) => use(app.url),
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()),
    );
    await use(page);
    expect(errors).toEqual([]);
  },
  trainee: async ({ page, app }, use) => {
    const trainee = await addAccount(app, "trainee");
    await signIn(page, app, trainee);
    await use(trainee);
  },
  emptyApp: async ({ model }, use) => {
    const app = await startApp({ OPENAI_BASE_URL: model.url });
    await use(app);
    await app.close();
  },
  person: async ({ browser, app }, use) => {
    const pages: Page[] = [];
    await use(async (role, name) => {
      const account = role === "owner" ? app.owner : await addAccount(app, role, name);
      const page = await (await browser.newContext({ baseURL: app.url })).newPage();
      pages.push(page);
      await signIn(page, app, account);
      return { ...account, page };
    });
    for (const page of pages) await page.context().close();
  },
});

export { expect };

/** No WCAG 2.2 AA fault that axe can find, in either theme. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page })
      .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual(
      [],
    );
  }
}
