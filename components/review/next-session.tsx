"use client";

import { ArrowDown } from "lucide-react";
import { useEffect, useRef } from "react";
import { ButtonLink } from "@/components/ui/button.tsx";

/** The way on through the queue, by click or by Shift+Down. The key waits while a comment is half written. */
export function NextSession({ href, last }: { href: string; last: boolean }) {
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.key !== "ArrowDown" || !event.shiftKey || event.repeat) return;
      const writing = [...document.querySelectorAll("textarea")].some(({ value }) => value.trim());
      if (writing || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      link.current?.click();
    }
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
  return (
    <ButtonLink ref={link} href={href} variant="secondary" aria-keyshortcuts="Shift+ArrowDown">
      <span>
        {last ? "Back" : "Next"} <span className="max-sm:sr-only">{last ? "to the queue" : "session"}</span>
      </span>
      <kbd aria-hidden className="flex items-center font-sans text-muted text-xs max-lg:hidden">
        Shift
        <ArrowDown className="size-3" />
      </kbd>
    </ButtonLink>
  );
}
