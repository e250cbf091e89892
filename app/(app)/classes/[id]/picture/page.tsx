import { AgreementTable } from "@/components/classes/agreement-table.tsx";
import { HeatMapTable } from "@/components/classes/heat-map-table.tsx";
import { TriggerList } from "@/components/classes/trigger-list.tsx";
import { FilterForm, FilterSelect } from "@/components/ui/filter-form.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { assignmentsOf } from "@/lib/classroom/assignments/assignment.ts";
import { membersOf } from "@/lib/classroom/classes/members.ts";
import { agreement } from "@/lib/classroom/picture/agreement.ts";
import { heatMap } from "@/lib/classroom/picture/heat-map.ts";
import { scoredWork } from "@/lib/classroom/picture/scored-work.ts";
import { commonTriggers } from "@/lib/classroom/picture/triggers.ts";
import { rubricItems } from "@/lib/feedback/rubric/rubric.ts";
import { type ClassPageProps, loadTaughtClass } from "../taught-class.ts";

export const metadata = { title: "Class picture" };

export default async function PicturePage(
  props: ClassPageProps & { searchParams: Promise<{ assignment?: string }> },
) {
  const { id } = await loadTaughtClass(props);
  const asked = (await props.searchParams).assignment;
  const assignments = assignmentsOf([id]);
  const chosen = assignments.find((each) => each.id === asked)?.id;
  const work = scoredWork(id, chosen);
  const titles = rubricItems().map(({ title }) => title);
  return (
    <>
      <FilterForm className="max-w-xs">
        <FilterSelect
          label="Assignment"
          name="assignment"
          value={chosen}
          any="All assignments"
          options={assignments.map(({ id, title }) => ({ id, name: title }))}
        />
      </FilterForm>
      <Section
        title="Skills by trainee"
        description="Mean scores from 0 to 6. A star means that the model's draft stands in where you have not scored."
      >
        <HeatMapTable titles={titles} map={heatMap(membersOf(id, "trainee"), work)} />
      </Section>
      <div className="mt-2 grid items-start gap-8 lg:grid-cols-2">
        <Section
          title="What sets the clients off"
          description="The triggers that the class touches most, with resistant clients."
        >
          <TriggerList triggers={commonTriggers(id, chosen)} />
        </Section>
        <Section
          title="The model and you"
          description="Its drafts beside the scores that you gave one by one."
        >
          <AgreementTable titles={titles} agreement={agreement(work)} />
        </Section>
      </div>
    </>
  );
}
