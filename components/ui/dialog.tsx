"use client";

import { X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Button } from "./button.tsx";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** A modal that is open while it is mounted: a sheet on a phone. The browser handles focus and Escape. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const id = useId();
  return (
    <dialog
      ref={open}
      // In development React closes and reopens it at once, and the event comes late.
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      aria-labelledby={id}
      className="mx-auto mt-auto max-h-[88dvh] w-full max-w-xl rounded-t-3xl border scroll-pt-20 bg-paper text-left text-ink shadow-2xl backdrop:bg-[#000]/45 sm:my-auto sm:rounded-3xl"
    >
      <div className="sticky top-0 z-10 flex items-center justify-between gap-4 bg-paper py-3 pr-3 pl-5">
        <h2 id={id} className="font-serif text-2xl">
          {title}
        </h2>
        <Button
          variant="quiet"
          size="icon"
          aria-label="Close"
          onClick={(event) => event.currentTarget.closest("dialog")?.close()}
        >
          <X />
        </Button>
      </div>
      <div className="flex flex-col gap-4 px-5 pb-5">{children}</div>
    </dialog>
  );
}

/** The focus goes back to where it was only if the dialog is closed before it is removed. */
function open(dialog: HTMLDialogElement | null) {
  dialog?.showModal();
  dialog?.querySelector("input")?.focus();
  return () => dialog?.close();
}
