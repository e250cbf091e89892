import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "./button.tsx";

export function DownloadLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <a href={href} download className={buttonClass({ variant: "secondary", className: "self-start" })}>
      <Download /> {children}
    </a>
  );
}
