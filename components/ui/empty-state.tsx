import type { ReactNode } from "react";

interface EmptyStateProps {
  title: string;
  as?: "h1" | "h2" | "h3";
  action?: ReactNode;
  children: ReactNode;
}

export function EmptyState({ title, as: Heading = "h2", action, children }: EmptyStateProps) {
  return (
    <div className="flex flex-col items-center gap-2 rounded-2xl border border-edge/50 border-dashed px-6 py-12 text-center">
      <Heading className="font-serif text-2xl">{title}</Heading>
      <p className="max-w-md text-muted">{children}</p>
      {action && <div className="mt-3">{action}</div>}
    </div>
  );
}
