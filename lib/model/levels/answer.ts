import { z } from "zod";
import type { AnswerRequest, Call, Model } from "../model.ts";
import { endingWith } from "../prompt-parts.ts";

/** An answer from a small model. It is told the fields that have an estimate, and writes only the others. */
export async function answerFromEstimate<Value>(
  request: AnswerRequest<Value>,
  answer: Model["answer"],
  call: Call,
): Promise<Value> {
  const { schema } = request;
  const known = request.estimate?.();
  if (!known || !(schema instanceof z.ZodObject)) return answer(request, call);
  const open = Object.entries(schema.shape).filter(([name]) => !(name in known));
  const prompt = endingWith(request, `This is decided already: ${JSON.stringify(known)}`);
  const written =
    open.length > 0 && (await answer({ ...prompt, schema: z.object(Object.fromEntries(open)) }, call));
  return request.schema.parse({ ...written, ...known });
}
