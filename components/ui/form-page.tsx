import type { ReactNode } from "react";

/** A page that is one column of fields, which would be hard to read at full width. */
export function FormPage({ children }: { children: ReactNode }) {
  return <div className="mx-auto flex w-full max-w-3xl flex-col gap-6 [&>section]:mt-3">{children}</div>;
}
