import { ButtonLink } from "@/components/ui/button.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";

export default function NotFound() {
  return (
    <main className="mx-auto max-w-xl px-4 py-24">
      <EmptyState as="h1" title="Nothing here" action={<ButtonLink href="/">Back to practice</ButtonLink>}>
        This page does not exist, or it is not yours to see.
      </EmptyState>
    </main>
  );
}
