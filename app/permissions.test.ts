import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { cookieFor } from "../e2e/actions.ts";
import { EVERYONE, TABLE } from "../e2e/permissions/table.ts";
import { createWorld } from "../e2e/permissions/world.ts";
import { useFakeModel } from "../e2e/school.ts";
import { auth } from "../lib/classroom/accounts/auth.ts";
import { db } from "../lib/db/connection.ts";
import { dataPath, packagePath } from "../lib/paths.ts";

// Next.js's request is the one thing stood in for. Cookies, the database and the actions are real.
const request = vi.hoisted(() => ({ headers: new Headers() }));
vi.mock("next/headers", () => ({ headers: async () => request.headers }));

useFakeModel();

const callAction = (action) => async (input) => {
  const result = await action(input);
  return result.ok ? "ok" : result.failure.code;
};

const STATUSES = { 200: "ok", 401: "signed_out", 403: "forbidden", 404: "not_found" };

const callRoute = (handler, method) => async (params) => {
  const { status } = await handler(new Request("http://localhost", { method }), { params });
  return STATUSES[status] ?? status;
};

/** A page is called without its layout, since a browser can ask for it so. */
const callPage = (page) => async (params) => {
  try {
    await page({ params, searchParams: {} });
    return "ok";
  } catch (error) {
    if (!error.digest) throw error;
    if (error.digest.endsWith("404")) return "not_found";
    return error.digest.includes("/sign-in") ? "signed_out" : "ok";
  }
};

/** Every server action, route handler and page that the source holds, by its name in the table. */
async function discover() {
  const doors = [];
  for (const folder of ["app", "components", "lib"]) {
    for (const file of readdirSync(packagePath(folder), { recursive: true })) {
      if (!/(?<!\.test)\.tsx?$/.test(file)) continue;
      const path = join(packagePath(folder), file);
      const source = readFileSync(path, "utf8");
      const url = `/${dirname(file)
        .split(/[\\/]/)
        .filter((part) => !/^[(.]/.test(part))
        .join("/")}`;
      const exported = async () => Object.entries(await import(path));
      if (source.includes('"use server"')) {
        if (source.lastIndexOf('"use server"') > 0)
          throw new Error(`${file} has an action that cannot be listed`);
        for (const [name, action] of await exported()) doors.push([name, callAction(action)]);
      } else if (folder === "app" && /\broute\.ts$/.test(file)) {
        for (const [method, handler] of await exported())
          doors.push([`${method} ${url}`, callRoute(handler, method)]);
      } else if (folder === "app" && /\bpage\.tsx$/.test(file)) {
        doors.push([url, callPage((await import(path)).default)]);
      }
    }
  }
  return doors;
}

const doors = await discover();
const rows = Object.entries(TABLE).map(([title, [allowed, input = () => ({}), outcome = "ok"]]) => {
  const [name] = title.split(",");
  return { title, name, allowed, input, outcome, knock: new Map(doors).get(name) };
});

async function become(who, { people }) {
  auth();
  const cookie = people[who] ? await cookieFor({ dataDir: dataPath() }, people[who].id) : "";
  request.headers = new Headers({ cookie, host: "localhost" });
}

const writes = () => db().$client.prepare("SELECT total_changes()").pluck().get();

test("the table has every action, route and page, and nothing else", () => {
  expect([...new Set(rows.map(({ name }) => name))].sort()).toEqual(doors.map(([name]) => name).sort());
});

// These come first, while nothing runs in the background that could write.
describe("refuses everyone else, and writes nothing", () => {
  test.for(rows.filter(({ allowed }) => allowed !== EVERYONE))(
    "$title",
    async ({ allowed, input, knock }) => {
      const world = await createWorld();
      const given = await input(world);
      const before = writes();
      for (const who of EVERYONE.filter((each) => !allowed.includes(each))) {
        await become(who, world);
        expect(await knock(given), who).toBeOneOf(["signed_out", "forbidden", "not_found"]);
        expect(writes(), who).toBe(before);
      }
    },
  );
});

describe("lets through those that it names", () => {
  test.for(rows.filter(({ allowed }) => allowed.length > 0))(
    "$title",
    async ({ allowed, input, outcome, knock }) => {
      for (const who of allowed) {
        const world = await createWorld();
        const given = await input(world);
        await become(who, world);
        expect(await knock(given), who).toBe(outcome);
      }
    },
  );
});
