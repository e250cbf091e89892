import { useRouter } from "next/navigation";
import { useTransition } from "react";

/** Goes to a page, and says so until it shows, so that the button that led there cannot be pressed twice. */
export function useVisit() {
  const router = useRouter();
  const [visiting, start] = useTransition();
  return { visiting, visit: (href: string) => start(() => router.push(href)) };
}
