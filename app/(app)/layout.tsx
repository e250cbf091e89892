import type { ReactNode } from "react";
import { loadPage } from "@/app/guard.ts";
import { Header } from "@/components/shell/header.tsx";
import { isStaff } from "@/lib/classroom/permissions.ts";

export default async function AppLayout({ children }: { children: ReactNode }) {
  const staff = await loadPage(isStaff);
  return (
    <>
      <a
        href="#main"
        className="sr-only z-10 rounded-lg bg-surface focus:not-sr-only focus:absolute focus:p-3"
      >
        Skip to content
      </a>
      <Header staff={staff} />
      <main
        id="main"
        className="mx-auto flex max-w-7xl flex-col gap-6 [&>section]:mt-2 px-4 pt-6 sm:pt-8 pb-20 sm:px-6"
      >
        {children}
      </main>
    </>
  );
}
