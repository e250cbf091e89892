"use client";

import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps } from "react";
import { LoadingBar } from "./loading-bar.tsx";

/**
 * Every page is made for its viewer, so none is fetched ahead. The link shows the wait, because behind a
 * `loading.tsx` a page could no longer answer with a 404.
 */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>) {
  return (
    <NextLink prefetch={false} {...props}>
      {children}
      <Wait />
    </NextLink>
  );
}

function Wait() {
  return useLinkStatus().pending && <LoadingBar />;
}
