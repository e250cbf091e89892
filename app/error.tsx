"use client";

import { DeadEnd } from "@/components/shell/dead-end.tsx";
import { Button } from "@/components/ui/button.tsx";

export default function ErrorPage() {
  return (
    <DeadEnd
      title="This page could not be shown"
      action={<Button onClick={() => location.reload()}>Try again</Button>}
    >
      Every turn that you have sent is stored.
    </DeadEnd>
  );
}
