import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { hashPassword } from "better-auth/crypto";
import Database from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { credentials, users } from "../lib/db/schema/accounts.ts";
import type { AppServer } from "./app-server.ts";

export const PASSWORD = "a long enough password";
const hashed = hashPassword(PASSWORD);

/** Reaches into a running server's database. */
export function withDatabase<Value>(app: AppServer, use: (db: BetterSQLite3Database) => Value): Value {
  const client = new Database(join(app.dataDir, "practicum.db"));
  try {
    return use(drizzle({ client, casing: "snake_case" }));
  } finally {
    client.close();
  }
}

/** Puts an account straight into a server's database, for tests that are not about joining. */
export async function addAccount(
  app: AppServer,
  role: "owner" | "instructor" | "trainee",
  name = `Test ${role}`,
) {
  const password = await hashed;
  return withDatabase(app, (db) => {
    const user = db
      .insert(users)
      .values({ name, role, email: `${randomUUID()}@example.org` })
      .returning()
      .get();
    db.insert(credentials)
      .values({ userId: user.id, accountId: user.id, providerId: "credential", password })
      .run();
    return user;
  });
}

export async function signIn(page: Page, app: AppServer, { email }: { email: string }) {
  await page.goto(`${app.url}/sign-in`);
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.waitForURL(`${app.url}/`);
}
