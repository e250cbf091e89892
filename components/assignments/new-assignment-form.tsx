"use client";

import { useState } from "react";
import { createAssignmentAction } from "@/app/(app)/assignments/actions.ts";
import type { PresetChoice } from "@/components/start/preset-picker.tsx";
import { defaultOptions, OptionFields } from "@/components/start/session-options.tsx";
import { ThemeSelect } from "@/components/start/theme-select.tsx";
import { Card } from "@/components/ui/card.tsx";
import { SelectField } from "@/components/ui/field.tsx";
import { Form } from "@/components/ui/form.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { PracticeCase } from "@/lib/classroom/practice.ts";
import type { EngineChoice } from "@/lib/lab/preset-choices.ts";
import { FIRST_TERMS, TermsFields } from "./terms-fields.tsx";

interface NewAssignmentProps {
  classes: { id: string; name: string }[];
  cases: Pick<PracticeCase, "id" | "name" | "problem" | "engines" | "themes">[];
  engines: EngineChoice[];
  start: { classId: string; preset?: PresetChoice };
}

export function NewAssignmentForm({ classes, cases, engines, start }: NewAssignmentProps) {
  const [classId, setClassId] = useState(start.classId);
  const [terms, setTerms] = useState(FIRST_TERMS);
  const [options, setOptions] = useState(() => ({ ...defaultOptions(engines), ...start.preset }));
  const [chosen, setChosen] = useState({ caseId: "", theme: 0 });
  const playable = cases.filter((each) => each.engines.includes(options.engine));
  const card = playable.find(({ id }) => id === chosen.caseId);
  const withThemes = card && engines.find(({ name }) => name === options.engine)?.playsThemes;
  const client = { ...options, caseId: card?.id ?? "", theme: withThemes ? chosen.theme : 0 };

  return (
    <Form
      action={createAssignmentAction}
      values={{ ...terms, classId, client }}
      submit="Set assignment"
      next={`/classes/${classId}`}
    >
      <div className="grid items-start gap-4 md:grid-cols-2">
        <Card className="flex min-w-0 flex-col gap-4">
          <SelectField label="Class" value={classId} onChange={({ target }) => setClassId(target.value)}>
            {classes.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
          <TermsFields value={terms} onChange={setTerms} />
        </Card>
        <Card className="flex min-w-0 flex-col gap-4">
          <SelectField
            label="Client"
            required
            value={client.caseId}
            onChange={({ target }) => setChosen({ caseId: target.value, theme: 0 })}
          >
            <option value="">Choose a client</option>
            {playable.map(({ id, name, problem }) => (
              <option key={id} value={id}>
                {problem ? `${name}: ${problem}` : name}
              </option>
            ))}
          </SelectField>
          {withThemes && (
            <ThemeSelect
              titles={card.themes}
              value={chosen.theme}
              onChange={(theme) => setChosen({ ...chosen, theme })}
            />
          )}
          <OptionFields engines={engines} value={options} onChange={setOptions} />
          {options.mode === "exam" && (
            <Notice>
              Until you release the exam, this class cannot practise with {card?.name ?? "its client"}, or
              open the debrief of any session with them.
            </Notice>
          )}
        </Card>
      </div>
    </Form>
  );
}
