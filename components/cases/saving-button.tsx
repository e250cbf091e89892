import type { ComponentProps } from "react";
import { ActionButton } from "@/components/ui/action-button.tsx";
import type { Result } from "@/lib/result.ts";
import { useEditor } from "./editor-context.tsx";

const UNSAVED: Result<never> = {
  ok: false,
  failure: { code: "conflict", message: "Your latest changes are not saved yet, so nothing was done." },
};

/** An action on the case as it is on the screen: what is typed is saved first, and the outcome shown after. */
export function SavingButton<Input, Value>({
  action,
  ...props
}: ComponentProps<typeof ActionButton<Input, Value>>) {
  const { sync } = useEditor();
  async function saveAndAct(input: Input): Promise<Result<Value>> {
    if (!(await sync())) return UNSAVED;
    const result = await action(input);
    if (!props.next) await sync();
    return result;
  }
  return <ActionButton {...props} action={saveAndAct} />;
}
