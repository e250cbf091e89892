import contentDisposition from "content-disposition";
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import type { z } from "zod";
import { hasOwner } from "@/lib/classroom/accounts/owner.ts";
import { type Viewer, viewerOf } from "@/lib/classroom/accounts/viewer.ts";
import { isProblem, Problem, parseInput, toFailure } from "@/lib/problem.ts";
import type { Result } from "@/lib/result.ts";
import { requireFewValues } from "@/lib/server/input-size.ts";
import { countRequest } from "@/lib/server/rate.ts";

/** Who is asking. Every page, action and route asks this once, so their rate is counted here. */
export const currentViewer = cache(async () => {
  const asked = await headers();
  const viewer = await viewerOf(asked);
  await countRequest(asked, viewer?.id);
  return viewer;
});

function read<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  requireFewValues(input);
  return parseInput(schema, input);
}

async function resultOf<Value>(run: () => Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await run() };
  } catch (error) {
    return { ok: false, failure: toFailure(error) };
  }
}

/** A server action that anyone may call. It parses its input, and turns every error into a result. */
export function publicAction<Schema extends z.ZodType, Value>(
  schema: Schema,
  run: (input: z.output<Schema>) => Value | Promise<Value>,
) {
  return async (input: z.input<Schema>) =>
    resultOf<Value>(async () => {
      await currentViewer();
      return run(read(schema, input));
    });
}

/** A server action for someone who is signed in. `run` asks a named permission, then calls `lib/`. */
export function action<Schema extends z.ZodType, Value>(
  schema: Schema,
  run: (input: z.output<Schema>, viewer: Viewer) => Value | Promise<Value>,
) {
  return async (input: z.input<Schema>) =>
    resultOf<Value>(async () => {
      const viewer = await currentViewer();
      if (!viewer) throw new Problem("signed_out");
      return run(read(schema, input), viewer);
    });
}

/** Loads a page's data for someone who is signed in. What they may not see does not exist for them. */
export async function loadPage<Value>(load: (viewer: Viewer) => Value | Promise<Value>): Promise<Value> {
  const viewer = await currentViewer();
  if (!viewer) redirect(hasOwner() ? "/sign-in" : "/welcome");
  try {
    return await load(viewer);
  } catch (error) {
    if (isProblem(error) && (error.code === "not_found" || error.code === "forbidden")) notFound();
    throw error;
  }
}

const STATUS = new Map([
  ["signed_out", 401],
  ["forbidden", 403],
  ["not_found", 404],
  ["invalid_input", 400],
  ["conflict", 409],
  ["rate_limited", 429],
]);

/** A GET route that hands someone who is signed in a file. Its input is the path's and the query's values. */
export function download<Schema extends z.ZodType>(
  schema: Schema,
  run: (input: z.output<Schema>, viewer: Viewer) => File | Promise<File>,
) {
  const guarded = action(schema, run);
  return async (request: Request, { params }: { params: Promise<object> }): Promise<Response> => {
    const query = Object.fromEntries(new URL(request.url).searchParams);
    const result = await guarded({ ...query, ...(await params) } as z.input<Schema>);
    if (!result.ok)
      return new Response(result.failure.message, { status: STATUS.get(result.failure.code) ?? 500 });
    const file = result.value;
    return new Response(file, {
      headers: { "Content-Disposition": contentDisposition(file.name), "Cache-Control": "no-store" },
    });
  };
}
