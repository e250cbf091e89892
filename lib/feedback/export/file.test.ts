import { expect, test } from "vitest";
import { play } from "../../../e2e/played-session.ts";
import { startFeedback } from "../service.ts";
import { exportSession } from "./file.ts";

const LINES = ["# Hi\n\n<img src=x> ![a](b) *so*", "So you froze. [[say=you froze]] [[n=2]]"];

test.each(["mindVoyager", "cars"])(
  "a %s export holds the answers only for one who may see them",
  async (engine) => {
    const session = await play(LINES, { engine });
    await startFeedback(session);
    for (const format of ["markdown", "json"]) {
      const [open, closed] = await Promise.all(
        [true, false].map((answers) => exportSession(session, { format, answers }).text()),
      );
      expect(open).toContain("inner-core");
      expect(closed).toContain("So you froze.");
      expect(closed).not.toMatch(/inner-|experience|theme-|trigger-|emotion|rubric|of 5/i);
    }
    const record = JSON.parse(await exportSession(session, { format: "json", answers: true }).text());
    expect(record).toMatchObject({
      turns: [{ therapist: LINES[0], code: "open" }, {}],
      debrief: { total: 22 },
    });
  },
);

test("in Markdown, what was said stays text, and what is missing says so", async () => {
  const markdown = await exportSession(await play(LINES), { format: "markdown", answers: true }).text();
  expect(markdown).toContain(String.raw`**Therapist:** \# Hi<br>\<img src=x\> !\[a\](b) \*so\*`);
  expect(markdown).toContain("### Agenda\n\nMissing");
});
