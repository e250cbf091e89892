import type { ComponentProps } from "react";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Brand } from "./brand.tsx";

/** A whole page for when the one that was asked for cannot be shown. */
export function DeadEnd(props: ComponentProps<typeof EmptyState>) {
  return (
    <main className="mx-auto flex min-h-dvh max-w-xl flex-col justify-center gap-6 px-4 py-10">
      <Brand />
      <EmptyState as="h1" {...props} />
    </main>
  );
}
