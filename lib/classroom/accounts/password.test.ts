import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { createAccount } from "./account.ts";
import { auth } from "./auth.ts";
import { changePassword, createResetLink, resetPassword } from "./password.ts";
import { signIn } from "./sign-in.ts";
import { viewerOf } from "./viewer.ts";

const [OLD, NEW] = ["the old password", "the new password"];

async function signedInTwice() {
  const body = { name: "Ann", email: `${randomUUID()}@example.org`, password: OLD };
  const ann = await createAccount(body, { admit: () => "trainee" });
  const device = async () => {
    const { headers } = await auth().api.signInEmail({ body, returnHeaders: true });
    return new Headers({ cookie: headers.get("set-cookie").split(";")[0] });
  };
  const devices = [await device(), await device()];
  const stillIn = () => Promise.all(devices.map(async (headers) => (await viewerOf(headers)) !== undefined));
  const signInWith = (password) => signIn({ email: ann.email, password }, new Headers());
  return { ann, laptop: devices[0], stillIn, signInWith };
}

test("changing a password needs the current one, and signs out the other devices", async () => {
  const { ann, laptop, stillIn, signInWith } = await signedInTwice();
  await expect(changePassword(ann, { current: "a guess", password: NEW }, laptop)).rejects.toThrow(
    "not your current",
  );
  await changePassword(ann, { current: OLD, password: NEW }, laptop);
  expect(await stillIn()).toEqual([true, false]);
  await expect(signInWith(OLD)).rejects.toThrow("do not match");
  await signInWith(NEW);
});

test("a reset replaces the password, and signs out every device", async () => {
  const { ann, stillIn, signInWith } = await signedInTwice();
  await resetPassword(createResetLink(ann.id).split("/").at(-1), NEW);
  expect(await stillIn()).toEqual([false, false]);
  await expect(signInWith(OLD)).rejects.toThrow("do not match");
  await signInWith(NEW);
});
