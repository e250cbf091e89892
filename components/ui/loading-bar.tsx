/** Along the top of the window while a page is on its way. A quick page comes before it shows. */
export function LoadingBar() {
  return (
    <span
      aria-hidden
      data-testid="loading"
      className="pointer-events-none fixed inset-x-0 top-0 z-50 h-1 origin-left bg-accent motion-safe:animate-loading"
    />
  );
}
