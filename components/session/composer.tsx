import { ArrowUp, Square } from "lucide-react";
import type { KeyboardEvent } from "react";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { useSession } from "./session-context.tsx";
import { isAnswering } from "./session-store.ts";

/** Safari ends a composition before the Enter that confirms it, and marks that key with this code alone. */
const COMPOSING_KEY_CODE = 229;

const BOX_ID = "message";

/** For a button that goes away once it is pressed, and would take the focus with it. */
export const focusMessageBox = () => document.getElementById(BOX_ID)?.focus();

export function Composer() {
  const name = useSession((state) => state.brief.name);
  const text = useSession((state) => state.draft.text);
  const sending = useSession((state) => state.sending === state.draft.id);
  const answering = useSession(isAnswering);
  const failure = useSession((state) => state.failure);
  const type = useSession((state) => state.type);
  const send = useSession((state) => state.send);
  const stop = useSession((state) => state.stop);

  function onKeyDown(event: KeyboardEvent) {
    const composing = event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE;
    if (event.key !== "Enter" || event.shiftKey || composing) return;
    event.preventDefault();
    send();
  }

  return (
    <>
      {failure && <Notice tone="danger">{failure.message}</Notice>}
      <div className="flex items-end gap-2 rounded-2xl border border-edge bg-surface p-2 outline-accent has-[textarea:focus]:outline-2">
        <textarea
          // biome-ignore lint/a11y/noAutofocus: this screen exists to be typed in
          autoFocus
          id={BOX_ID}
          aria-label="Your message"
          placeholder={`Say something to ${name}`}
          rows={1}
          value={text}
          readOnly={sending}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
          className="field-sizing-content max-h-48 min-h-10 min-w-0 flex-1 resize-none px-2 py-2 outline-none placeholder:text-muted"
        />
        {/* Stop has a place of its own, so that the second click of a double click on Send cannot land on it. */}
        {answering && (
          <Button
            variant="secondary"
            size="icon"
            aria-label="Stop"
            onClick={() => {
              stop();
              focusMessageBox();
            }}
          >
            <Square className="scale-75 fill-current" />
          </Button>
        )}
        <Button size="icon" aria-label="Send" busy={answering || sending} onClick={send}>
          <ArrowUp />
        </Button>
      </div>
    </>
  );
}
