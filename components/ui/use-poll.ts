import { useEffect, useEffectEvent } from "react";
import { orOffline, type Result } from "@/lib/result.ts";

/** Asks a server action again and again, one call at a time, while there is an interval. A miss is skipped. */
export function usePoll<Value>(
  ask: (input: undefined) => Promise<Result<Value>>,
  intervalMs: number | undefined,
  onValue: (value: Value) => void,
) {
  const deliver = useEffectEvent(onValue);
  useEffect(() => {
    if (!intervalMs) return;
    let wanted = true;
    let timer = setTimeout(poll, intervalMs);
    async function poll() {
      const result = await orOffline(ask(undefined));
      if (!wanted) return;
      if (result.ok) deliver(result.value);
      timer = setTimeout(poll, intervalMs);
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [ask, intervalMs]);
}
