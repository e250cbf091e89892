"use client";

import { Printer } from "lucide-react";
import { Button } from "@/components/ui/button.tsx";

export function PrintButton() {
  return (
    <Button variant="quiet" size="small" onClick={() => window.print()}>
      <Printer /> Print
    </Button>
  );
}
