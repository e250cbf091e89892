import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { packagePath } from "../lib/paths.ts";

// Each action and route stands for its schema here. What they do with it is the permissions test's concern.
vi.mock("@/app/guard.ts", () => {
  const schemaOf = (schema) => schema;
  return { action: schemaOf, publicAction: schemaOf, download: schemaOf };
});

/** The places in a JSON schema that take a text, a key or a list of any size. A file's reader has its own limit. */
function unbounded(node, path) {
  if (node.enum || "const" in node) return [];
  const children = [
    ...Object.entries(node.properties ?? {}),
    ...[node.items, node.additionalProperties, node.propertyNames].map((child) => ["*", child]),
    ...(node.anyOf ?? node.oneOf ?? []).map((child) => ["|", child]),
  ];
  const isOpen =
    (node.type === "string" && node.format !== "binary" && node.maxLength === undefined) ||
    (node.type === "array" && node.maxItems === undefined);
  return [
    ...(isOpen ? [path] : []),
    ...children.flatMap(([key, child]) => (child ? unbounded(child, `${path}.${key}`) : [])),
  ];
}

const files = readdirSync(packagePath("app"), { recursive: true }).filter((file) =>
  /(actions|\broute)\.ts$/.test(file),
);
const modules = await Promise.all(files.map((file) => import(packagePath("app", file))));

test("every text and list that an action or a route takes has a limit", () => {
  const open = modules.flatMap((exported, index) =>
    Object.entries(exported).flatMap(([name, schema]) =>
      unbounded(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), `${files[index]} ${name}`),
    ),
  );
  // A draft keeps whatever fits in a request, so that an overlong text is shown as a fault and not lost.
  const drafts = open.filter((path) => path.includes("syncCaseAction.edit"));
  expect(drafts).not.toEqual([]);
  expect(open).toEqual(drafts);
});
