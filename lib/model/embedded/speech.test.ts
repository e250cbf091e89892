import { expect, test } from "vitest";
import { speak } from "./speech.ts";

/** A model that writes these samples in turn, a letter at a time. */
function readerOf(...samples) {
  return {
    runtime: { model: { tokenize: (text) => [...text] }, render: () => [] },
    usage: { output: 0 },
    async *write() {
      const sample = samples.shift() ?? "";
      for (let length = 1; length <= sample.length; length++) yield sample.slice(0, length);
    },
  };
}

const request = { system: "", messages: [{ role: "user", content: "Hello." }] };

test.each(["", "Ada: (sighs)"])(
  "a sample with no spoken word, %j, is drawn again and never shown",
  async (first) => {
    let shown = "";
    const said = await speak(readerOf(first, "not today."), {
      ...request,
      onText: (piece) => (shown += piece),
    });
    expect([said, shown]).toEqual(["not today.", "not today."]);
  },
);

test("a model that never speaks has failed", async () => {
  await expect(speak(readerOf(), request)).rejects.toMatchObject({ code: "model_empty" });
});
