export function Brand() {
  return (
    <span className="inline-flex items-center gap-2 font-serif text-xl tracking-tight">
      <svg aria-hidden viewBox="0 0 24 16" className="h-4 fill-none stroke-[1.6] stroke-accent">
        <circle cx="8" cy="8" r="7" />
        <circle cx="16" cy="8" r="7" opacity="0.5" />
      </svg>
      <span className="pt-1">Practicum</span>
    </span>
  );
}
