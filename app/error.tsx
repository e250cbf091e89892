"use client";

import { Button } from "@/components/ui/button.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";

export default function ErrorPage() {
  return (
    <main className="mx-auto max-w-xl px-4 py-24">
      <EmptyState
        as="h1"
        title="This page could not be shown"
        action={<Button onClick={() => location.reload()}>Try again</Button>}
      >
        Every turn that you have sent is stored.
      </EmptyState>
    </main>
  );
}
