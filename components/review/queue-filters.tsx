import { Button } from "@/components/ui/button.tsx";
import { TextField } from "@/components/ui/field.tsx";
import { FilterForm, FilterSelect } from "@/components/ui/filter-form.tsx";
import { byName } from "@/lib/classroom/accounts/people.ts";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { assignmentsOf } from "@/lib/classroom/assignments/assignment.ts";
import { classesOf } from "@/lib/classroom/classes/class.ts";
import { membersOf } from "@/lib/classroom/classes/members.ts";
import type { QueueFilter } from "@/lib/classroom/review/queue.ts";

const STATUSES = [
  { id: "waiting", name: "To review" },
  { id: "unfinished", name: "Not handed in yet" },
  { id: "released", name: "Released" },
  { id: "all", name: "Any status" },
];

export function QueueFilters({ viewer, filter }: { viewer: Viewer; filter: QueueFilter }) {
  const classes = classesOf(viewer);
  const shown = classes.filter(({ id }) => !filter.class || id === filter.class);
  const assignments = shown.flatMap((each) =>
    assignmentsOf([each.id]).map(({ id, title }) => ({
      id,
      name: shown.length > 1 ? `${title} (${each.name})` : title,
    })),
  );
  const members = new Map(
    shown.flatMap(({ id }) => membersOf(id, "trainee")).map(({ id, name }) => [id, { id, name }]),
  );
  const usual = filter.search ? "all" : "waiting";
  return (
    <FilterForm className="grid grid-cols-2 gap-3 md:grid-cols-4">
      <FilterSelect label="Class" name="class" value={filter.class} any="All classes" options={classes} />
      <FilterSelect
        label="Assignment"
        name="assignment"
        value={filter.assignment}
        any="All work"
        options={[...assignments, { id: "shared", name: "Shared practice" }]}
      />
      <FilterSelect
        label="Trainee"
        name="trainee"
        value={filter.trainee}
        any="Everyone"
        options={[...members.values()].sort(byName)}
      />
      <FilterSelect
        label="Status"
        name="status"
        value={filter.status === usual ? undefined : filter.status}
        any={filter.search ? "Any status" : "To review"}
        options={STATUSES.filter(({ id }) => id !== usual)}
      />
      <div className="col-span-full flex items-end gap-2">
        <TextField
          key={filter.search}
          label="Search transcripts"
          name="search"
          type="search"
          placeholder={'Words, or "a phrase"'}
          defaultValue={filter.search}
          className="flex-1"
        />
        <Button type="submit" variant="secondary">
          Search
        </Button>
      </div>
    </FilterForm>
  );
}
