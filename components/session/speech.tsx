import type { ReactNode } from "react";

export function TherapistLine({ children }: { children: ReactNode }) {
  return (
    <p className="ml-auto w-fit max-w-[85%] whitespace-pre-wrap rounded-2xl rounded-br-md bg-accent-soft px-4 py-2.5">
      <span className="sr-only">Therapist: </span>
      {children}
    </p>
  );
}

interface ClientLineProps {
  name: string;
  nonverbal?: string;
  children: ReactNode;
}

/** Set like a play: the speaker, a stage direction, the words. */
export function ClientLine({ name, nonverbal, children }: ClientLineProps) {
  return (
    <div className="max-w-[92%]">
      <p className="leading-6">
        <span className="eyebrow">{name}</span>
        {nonverbal && <span className="ml-2 font-serif text-muted italic">({nonverbal})</span>}
      </p>
      <p className="whitespace-pre-wrap font-serif text-xl leading-snug">{children}</p>
    </div>
  );
}
