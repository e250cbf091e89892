import { Ellipsis } from "lucide-react";
import { useEffect, useState } from "react";
import { counted } from "@/components/ui/words.ts";
import { useSession } from "./session-context.tsx";

const PATIENCE_MS = 6000;

/** What stands in a reply's place until its first word. A long wait says why. */
export function Waiting() {
  const ahead = useSession((state) => state.ahead);
  const first = useSession((state) => state.view.turns.length === 0);
  const [long, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);

  const slow = first
    ? "The model is reading the case. Later replies come sooner."
    : "Still waiting for the model. You can wait, or stop and try again.";
  return (
    <span className="flex items-start gap-2 font-sans text-muted text-sm">
      <Ellipsis className="size-5 shrink-0 motion-safe:animate-pulse" />
      {ahead > 0 ? `Waiting for the model: ${counted(ahead, "request")} ahead of yours.` : long && slow}
    </span>
  );
}
