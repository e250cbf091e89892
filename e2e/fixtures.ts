import { AxeBuilder } from "@axe-core/playwright";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { addAccount, signIn } from "./accounts.ts";
import { type AppServer, startApp } from "./app-server.ts";
import { type FakeModel, startFakeModel } from "./fake-model/server.ts";

type Account = Awaited<ReturnType<typeof addAccount>>;

interface Fixtures {
  /** A new trainee, signed in on `page`. */
  trainee: Account;
  /** A server of the test's own, with no account yet. */
  emptyApp: AppServer;
  /** A page in a browser profile of its own. */
  visitor(options?: BrowserContextOptions): Promise<Page>;
  /** A new person, signed in on a page of their own. */
  person(role: "instructor" | "trainee" | "owner", name?: string): Promise<Account & { page: Page }>;
}

/** A browser trusts 127.0.0.1 as if it were HTTPS. Under this name, the same address behaves as a LAN's does. */
export const LAN_HOST = "practicum.test";
const OWN_HOSTS = ["127.0.0.1", LAN_HOST];

/** What fails any test: an uncaught error, a breach of the content policy, or a request to another origin. */
function faultsIn(context: BrowserContext): string[] {
  const faults: string[] = [];
  const visited = new Set<string>();
  context.on("weberror", (event) => faults.push(event.error().message));
  context.on("console", (message) => {
    if (/Content Security Policy/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const { origin, hostname, protocol } = new URL(request.url());
    if (request.isNavigationRequest() && OWN_HOSTS.includes(hostname)) visited.add(origin);
    if (protocol !== "data:" && !visited.has(origin)) faults.push(`A request to ${request.url()}`);
  });
  return faults;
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
  context: async ({ context }, use) => {
    const faults = faultsIn(context);
    await use(context);
    expect(faults).toEqual([]);
  },
  visitor: async ({ browser }, use) => {
    const opened: { context: BrowserContext; faults: string[] }[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      opened.push({ context, faults: faultsIn(context) });
      return context.newPage();
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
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
  person: ({ visitor, app }, use) =>
    use(async (role, name) => {
      const account = role === "owner" ? app.owner : await addAccount(app, role, name);
      const page = await visitor({ baseURL: app.url });
      await signIn(page, app, account);
      return { ...account, page };
    }),
});

export { expect };

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** No WCAG 2.2 AA fault that axe can find. The themes differ only in colour, so one needs only those rules. */
export async function expectAccessible(page: Page) {
  const axe = () => new AxeBuilder({ page }).setLegacyMode();
  const audits = { dark: axe().withRules(COLOUR_RULES), light: axe().withTags(WCAG) };
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await audits[colorScheme].analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual(
      [],
    );
  }
}
