import { useEffect, useState } from "react";
import { orOffline, type Result } from "@/lib/result.ts";

const PAUSE_MS = 200;

/** Keeps asking an action about a form as it changes. The last answer stays, marked stale, until the next is in. */
export function useAnswer<Input, Value>(action: (input: Input) => Promise<Result<Value>>, input: Input) {
  const asked = JSON.stringify(input);
  const [answer, setAnswer] = useState<{ asked: string; result: Result<Value> }>();
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const result = await orOffline(action(JSON.parse(asked)));
      if (current) setAnswer({ asked, result });
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [action, asked]);
  return {
    value: answer?.result.ok ? answer.result.value : undefined,
    failure: answer?.result.ok === false ? answer.result.failure : undefined,
    stale: answer?.asked !== asked,
  };
}
