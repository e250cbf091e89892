export function Avatar({ name }: { name: string }) {
  return (
    <span
      aria-hidden
      className="grid size-10 shrink-0 place-items-center rounded-full bg-accent-soft pt-0.5 font-serif text-accent text-xl"
    >
      {[...name][0]}
    </span>
  );
}
