import { ButtonLink } from "@/components/ui/button.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";

export function DeadLink() {
  return (
    <>
      <PageHeading
        title="This link no longer works"
        description="It has been used or withdrawn, or it has expired. Ask whoever sent it for a new one."
      />
      <ButtonLink href="/" variant="secondary" className="self-start">
        Go to Practicum
      </ButtonLink>
    </>
  );
}
