import { expect, test } from "vitest";
import { call, fake, roles } from "../../../e2e/fake-model/adapter-fixture.ts";
import { markedCase } from "../../../e2e/marked-case.ts";
import { playedLog } from "../../../e2e/played-log.ts";
import { createSetup } from "../../sessions/setup.ts";
import { idss } from "./idss.ts";

test("IDSS is the mean cosine of each drawn element with the true one", async () => {
  const diagram = {
    relevantHistory: "alone and afraid",
    coreBeliefs: ["alone"],
    intermediateBeliefs: ["never rest", "or else"],
    copingStrategies: ["afraid", "hides"],
  };
  const log = playedLog(createSetup({ ...markedCase(), diagram }, { engine: "mindVoyager" }), [1]);
  log.exchanges[0].line = "[[say=alone and afraid]]";

  // The fake embeds a text as its bag of words, so a cosine is shared words over the root of both lengths.
  expect(await idss(log, await roles(), call)).toEqual({
    idss_history: expect.closeTo(1, 6),
    idss_core_beliefs: expect.closeTo(0.57735027, 6),
    idss_intermediate_beliefs: 0,
    idss_coping: expect.closeTo(0.40824829, 6),
    idss: expect.closeTo(0.49639964, 6),
  });
  expect(JSON.stringify(fake.requests)).not.toContain("never rest");
});
