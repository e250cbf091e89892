import { clsx } from "clsx";
import { memo, useEffect, useRef } from "react";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ScrollRegion } from "@/components/ui/scroll-region.tsx";
import { capitalised } from "@/components/ui/words.ts";
import type { TurnView } from "@/lib/sessions/view.ts";
import { focusMessageBox } from "./composer.tsx";
import { HarmNotice } from "./harm-notice.tsx";
import { useSession } from "./session-context.tsx";
import { ClientLine, TherapistLine } from "./speech.tsx";
import { Waiting } from "./waiting.tsx";

export function Dialogue() {
  const turns = useSession((state) => state.view.turns);
  const { name, lang } = useSession((state) => state.brief);
  const unbegun = useSession(({ view }) => view.turns.length === 0 && !view.open && !view.ending);
  const openId = useSession((state) => state.view.open?.id);
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => {
    if (openId) scroller.current?.scrollTo({ top: 0 });
  }, [openId]);

  return (
    // A reversed column scrolls from its end, so it follows a growing reply until the reader scrolls up.
    <ScrollRegion ref={scroller} label="Dialogue" className="relative flex flex-1 flex-col-reverse">
      <div className="mx-auto mb-auto flex w-full max-w-3xl flex-col gap-6 px-4 py-6 sm:px-6">
        <Referral />
        {unbegun && (
          <p className="font-serif text-lg text-muted italic">{name} is waiting for you to begin.</p>
        )}
        <ol lang={lang} className="flex flex-col gap-6">
          {turns.map((turn) => (
            <Turn key={turn.id} turn={turn} />
          ))}
          <OpenTurn />
        </ol>
      </div>
    </ScrollRegion>
  );
}

function Referral() {
  const { name, introduction, referral, contentNote, theme, lang } = useSession((state) => state.brief);
  return (
    <div className="flex flex-col gap-1.5 border-b pb-6 text-muted">
      <p className="eyebrow">Referral</p>
      <p lang={lang}>
        <span className="font-medium text-ink">{[name, introduction].filter(Boolean).join(", ")}.</span>{" "}
        {referral}
      </p>
      {theme && <p>Today's session: {capitalised(theme)}</p>}
      {contentNote && <Notice tone="caution">{contentNote}</Notice>}
    </div>
  );
}

const Turn = memo(function Turn({ turn }: { turn: TurnView }) {
  const name = useSession((state) => state.brief.name);
  const rereading = useSession(({ view }) => view.ending !== undefined && view.panel !== undefined);
  const selected = useSession((state) => (state.selected ?? state.view.turns.length) === turn.number);
  const select = useSession((state) => state.select);
  return (
    <li
      className={clsx(
        "flex flex-col gap-3",
        // Turns out of sight are not laid out, so that typing stays quick in a long session.
        !rereading &&
          "[contain-intrinsic-size:auto_10rem] [content-visibility:auto] print:[content-visibility:visible]",
        rereading && "border-l-2 pl-4",
        rereading && selected && "border-accent",
      )}
    >
      <TherapistLine>{turn.line}</TherapistLine>
      <ClientLine name={name} nonverbal={turn.nonverbal}>
        {turn.utterance}
      </ClientLine>
      <HarmAt turn={turn.number} />
      {rereading && (
        <button
          type="button"
          aria-pressed={selected}
          onClick={() => select(turn.number)}
          className="link min-h-6 self-start text-xs"
        >
          Look inside after turn {turn.number}
        </button>
      )}
    </li>
  );
});

function HarmAt({ turn }: { turn: number }) {
  const harm = useSession(({ view }) => view.harms.find((each) => each.turn === turn)?.harm);
  return (
    <div aria-live="polite" className="empty:absolute">
      {harm && <HarmNotice harm={harm} />}
    </div>
  );
}

function OpenTurn() {
  const turn = useSession((state) => state.view.turns.length + 1);
  const open = useSession((state) => state.view.open);
  const name = useSession((state) => state.brief.name);
  if (!open) return null;
  return (
    <li aria-busy={!open.failure} className="flex flex-col gap-3">
      <TherapistLine>{open.text}</TherapistLine>
      {(open.partial || !open.failure) && (
        <ClientLine name={name}>
          {open.partial ? (
            <span data-testid="speaking" className={clsx(open.failure && "text-muted")}>
              {open.partial}
            </span>
          ) : (
            <Waiting />
          )}
        </ClientLine>
      )}
      <HarmAt turn={turn} />
      {open.failure && (
        <FailedReply
          message={open.failure.message}
          stopped={open.failure.code === "stopped"}
          line={open.text}
        />
      )}
    </li>
  );
}

function FailedReply({ message, stopped, line }: { message: string; stopped: boolean; line: string }) {
  const over = useSession((state) => state.view.ending !== undefined);
  const typing = useSession((state) => state.draft.text !== "");
  const retry = useSession((state) => state.retry);
  const type = useSession((state) => state.type);
  const actions = (
    <>
      <Button
        size="small"
        variant="secondary"
        onClick={() => {
          retry();
          focusMessageBox();
        }}
      >
        Try again
      </Button>
      <Button
        size="small"
        variant="secondary"
        disabled={typing}
        onClick={() => {
          type(line);
          focusMessageBox();
        }}
      >
        Reword
      </Button>
    </>
  );
  return (
    <Notice tone={stopped ? "neutral" : "danger"} action={!over && actions}>
      {message} {!over && "Your line is kept until you send another in its place."}
    </Notice>
  );
}
