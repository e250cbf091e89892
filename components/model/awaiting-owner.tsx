"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { isModelReadyAction } from "@/app/(app)/settings/model/actions.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { usePoll } from "@/components/ui/use-poll.ts";

export function AwaitingOwner({ meanwhile }: { meanwhile?: ReactNode }) {
  const router = useRouter();
  usePoll(isModelReadyAction, 4000, (ready) => ready && router.refresh());
  return (
    <Notice tone="caution" action={meanwhile}>
      Sessions cannot start until the owner of this server has set up the model that plays the clients. This
      page will notice when that is done.
    </Notice>
  );
}
