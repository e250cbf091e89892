import { useRef, useState } from "react";
import type { Failure } from "@/lib/problem.ts";
import { orOffline, type Result } from "@/lib/result.ts";

/** Calls a server action, once at a time however often it is clicked, and keeps its failure to show. */
export function useAction<Input, Value>(
  action: (input: Input) => Promise<Result<Value>>,
  onDone?: (value: Value) => void,
) {
  const running = useRef(false);
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  async function run(input: Input): Promise<void> {
    if (running.current) return;
    running.current = true;
    setPending(true);
    const result = await orOffline(action(input));
    running.current = false;
    setPending(false);
    setFailure(result.ok ? undefined : result.failure);
    if (result.ok) onDone?.(result.value);
  }

  return { run, pending, failure };
}
