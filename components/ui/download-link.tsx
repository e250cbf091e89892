import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass, type Look } from "./button.tsx";

export function DownloadLink({
  href,
  size,
  children,
}: Pick<Look, "size"> & { href: string; children: ReactNode }) {
  return (
    <a href={href} download className={buttonClass({ variant: "secondary", size, className: "self-start" })}>
      <Download /> {children}
    </a>
  );
}
