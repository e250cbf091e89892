import { describe, expect, test, vi } from "vitest";
import { loadRoles } from "../current.ts";
import { scaleSchema } from "../scale.ts";

const hub = process.env.HF_ENDPOINT || "https://huggingface.co";
const reachable = await fetch(hub, { method: "HEAD", signal: AbortSignal.timeout(15_000) }).then(
  () => true,
  () => false,
);
if (!reachable) console.warn(`Skipping the tests on real models: ${hub} cannot be reached.`);

const call = { priority: "reply" };
const scale = scaleSchema.parse({
  task: "Say whether a sentence is a question.",
  min: 1,
  max: 5,
  questions: [
    {
      ask: "What kind of sentence is it?",
      reportAs: "kind",
      levels: [
        { name: "question", meaning: "It asks.", value: 5, examples: ["Where do you live?", "Is it late?"] },
        { name: "statement", meaning: "It tells.", value: 1, examples: ["I live here.", "It is late."] },
      ],
    },
  ],
});

describe.skipIf(!reachable)("real models from the hub", { timeout: 600_000 }, () => {
  vi.stubEnv("PRACTICUM_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct");

  test("SmolLM2 135M is downloaded and converted, and gives a reply and a rating", async () => {
    const stages = new Set();
    const { speaker: model } = await loadRoles(({ stage }) => stages.add(stage));
    expect([...stages]).toEqual(["downloading", "checking", "converting"]);

    // Speech is sampled, so one reply in several is asked to be right. Wrongly converted weights never are.
    const messages = [{ role: "user", content: "What is the capital of France?" }];
    const speak = () => model.speak({ system: "Answer in one short sentence.", messages }, call);
    let reply = "";
    for (let tries = 0; tries < 8 && !reply.includes("Paris"); tries++) reply = await speak().catch(String);
    expect(reply).toContain("Paris");

    // A model this small cannot judge, so the rating is only asked to be well formed.
    const { value, labels } = await model.rate({ scale, subject: "How old are you?" }, call);
    expect([1, 2, 3, 4, 5]).toContain(value);
    expect(["question", "statement"]).toContain(labels.kind);
  });

  test("MiniLM is fetched when first needed, and gives the cosines that its authors publish", async () => {
    const sentences = ["The weather is lovely today.", "It's so sunny outside!", "He drove to the stadium."];
    const [weather, sunny, stadium] = await (await loadRoles()).embedder.embed(sentences, call);
    const cosine = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0) / Math.hypot(...a) / Math.hypot(...b);
    expect(cosine(weather, sunny)).toBeCloseTo(0.666, 2);
    expect(cosine(weather, stadium)).toBeCloseTo(0.1046, 2);
    expect(cosine(sunny, stadium)).toBeCloseTo(0.1411, 2);
  });
});
