import type { ReactNode } from "react";
import { Brand } from "@/components/shell/brand.tsx";
import { Card } from "@/components/ui/card.tsx";

export default function PublicLayout({ children }: { children: ReactNode }) {
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col justify-center gap-6 px-4 py-10">
      <div>
        <Brand />
        <p className="text-muted text-sm">Practise therapy with simulated clients.</p>
      </div>
      <Card className="flex flex-col gap-6 sm:p-8">{children}</Card>
    </main>
  );
}
