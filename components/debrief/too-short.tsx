import { EmptyState } from "@/components/ui/empty-state.tsx";

export function TooShort() {
  return (
    <EmptyState as="h3" title="Too short to rate">
      So little was said that any rating would be a guess. The replay still shows what happened.
    </EmptyState>
  );
}
