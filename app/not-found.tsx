import { DeadEnd } from "@/components/shell/dead-end.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";

export default function NotFound() {
  return (
    <DeadEnd title="Nothing here" action={<ButtonLink href="/">Back to practice</ButtonLink>}>
      This page does not exist, or it is not yours to see.
    </DeadEnd>
  );
}
