import { loadPage } from "@/app/guard.ts";
import { AttendedClasses } from "@/components/classes/attended-classes.tsx";
import { NewClass } from "@/components/classes/new-class.tsx";
import { TaughtClasses } from "@/components/classes/taught-classes.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { isStaff } from "@/lib/classroom/permissions.ts";

export const metadata = { title: "Classes" };

export default async function ClassesPage() {
  const viewer = await loadPage((viewer) => viewer);
  const staff = isStaff(viewer);
  return (
    <>
      <PageHeading
        title="Classes"
        description={staff ? "The classes that you teach." : "What has been set for you, and how it went."}
        actions={staff && <NewClass />}
      />
      {staff ? <TaughtClasses viewer={viewer} /> : <AttendedClasses viewer={viewer} />}
    </>
  );
}
