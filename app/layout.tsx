import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Practicum", template: "%s · Practicum" },
  description: "Practise therapy with simulated CBT clients.",
};

export const viewport: Viewport = { interactiveWidget: "resizes-content" };

/** Every page depends on who is asking, and carries that request's script nonce. */
export const dynamic = "force-dynamic";

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
