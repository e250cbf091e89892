import { z } from "zod";
import { download } from "@/app/guard.ts";
import { personalData } from "@/lib/classroom/accounts/personal-data.ts";

export const GET = download(z.object({}), (_, viewer) => {
  const json = JSON.stringify(personalData(viewer), null, 2);
  return new File([json], "practicum-data.json", { type: "application/json" });
});
