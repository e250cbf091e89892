import { expect, test } from "vitest";
import { cohort, practise, useFakeModel } from "../../../e2e/school.ts";
import { packagePath } from "../../paths.ts";
import { planFormSchema, planFromForm } from "./plan-form.ts";

useFakeModel();
const { instructor, ann } = cohort();
const FORM = { client: "cars", cases: ["dana"], presets: ["easy"], therapists: ["skilled"] };
const plan = (changes) => planFromForm(instructor, planFormSchema.parse({ ...FORM, ...changes }));

test("the lines of one's own session can stand in, and nobody else's", async () => {
  const [own, other] = [await practise(instructor, ["Hello", "Go on"]), await practise(ann)];
  expect(plan({ therapists: [{ session: own.id }] }).therapists[0].lines).toEqual(["Hello", "Go on"]);
  expect(() => plan({ therapists: [{ session: other.id }] })).toThrow("not yours");
});

test("nothing from a browser is taken for a path", () => {
  const path = packagePath("package.json");
  expect(() => plan({ cases: [packagePath("data/cases/dana.yaml")] })).toThrow("no longer in the library");
  expect(plan({ therapists: [{ script: path }] }).therapists[0].lines).toEqual([path]);
});
