import type { ReactNode } from "react";
import { Card } from "@/components/ui/card.tsx";

export function FieldGroup({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card className="grid content-start gap-3 p-4! sm:grid-cols-2 sm:gap-x-4">
      <h3 className="eyebrow col-span-full text-accent">{title}</h3>
      {children}
    </Card>
  );
}
