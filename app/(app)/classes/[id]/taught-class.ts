import { loadPage } from "@/app/guard.ts";
import { requireTeaches } from "@/lib/classroom/permissions.ts";

export interface ClassPageProps {
  params: Promise<{ id: string }>;
}

export async function loadTaughtClass({ params }: ClassPageProps) {
  const { id } = await params;
  return loadPage((viewer) => ({ ...requireTeaches(viewer, id), viewer }));
}
