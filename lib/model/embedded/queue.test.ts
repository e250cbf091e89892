import { setImmediate } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { WorkQueue } from "./queue.ts";

function setUp() {
  const queue = new WorkQueue();
  const log = [];
  const job = (name, request, slices = 1, onSlice = (_slice) => {}) =>
    queue.run(request, async (giveWay) => {
      for (let slice = 0; slice < slices; slice += 1) {
        await giveWay();
        log.push(name);
        onSlice(slice);
        await setImmediate();
      }
    });
  return { queue, log, job };
}

describe("the model's queue", () => {
  it("serves by urgency, then in order of arrival, without interleaving equals", async () => {
    const { log, job } = setUp();
    await Promise.all([
      job("debrief", { priority: "background" }, 2),
      job("ahead", { priority: "ahead" }),
      job("critic", { priority: "critic" }),
      job("first", { priority: "reply" }, 2),
      job("second", { priority: "reply" }, 2),
    ]);
    expect(log).toEqual(["first", "first", "second", "second", "critic", "ahead", "debrief", "debrief"]);
  });

  it("lets a reply in between two slices, and keeps the place of the work that gave way", async () => {
    const { log, job } = setUp();
    await Promise.all([
      job(
        "long",
        { priority: "background" },
        3,
        (slice) => slice === 0 && job("reply", { priority: "reply" }),
      ),
      job("later", { priority: "background" }),
    ]);
    expect(log).toEqual(["long", "reply", "long", "long", "later"]);
  });

  it("starts no background slice between an appraisal and the speech that follows it", async () => {
    const { log, job } = setUp();
    const turn = job("appraise", { priority: "reply" }).then(() => job("speak", { priority: "reply" }));
    await Promise.all([turn, job("debrief", { priority: "background" })]);
    expect(log).toEqual(["appraise", "speak", "debrief"]);
  });

  it("counts a waiting caller's place down to zero", async () => {
    const { job } = setUp();
    const places = [];
    await Promise.all([
      job("a", { priority: "reply" }, 2),
      job("b", { priority: "reply" }, 2),
      job("c", { priority: "reply", onQueue: (ahead) => places.push(ahead) }, 2),
    ]);
    expect(places).toEqual([2, 1, 0]);
  });

  it("stops waiting and running work on abort, and goes on with the rest", async () => {
    const { queue, log, job } = setUp();
    const stop = new AbortController();
    const request = { priority: "reply", signal: stop.signal };
    const outcomes = await Promise.allSettled([
      job("running", request, 5, () => stop.abort()),
      job("waiting", request),
      job("other", { priority: "reply" }),
    ]);
    expect(outcomes.map((outcome) => outcome.reason?.code)).toEqual(["stopped", "stopped", undefined]);
    expect(log).toEqual(["running", "other"]);
    expect(queue.size).toBe(0);
  });
});
