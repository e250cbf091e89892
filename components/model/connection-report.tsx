import { Notice } from "@/components/ui/notice.tsx";
import type { ConnectionResult } from "@/lib/model/endpoint/connection.ts";

const FAILED = {
  reply: "The model did not reply.",
  rating: "The model replied, but could not give a rating.",
};

export function ConnectionReport({ result }: { result: ConnectionResult }) {
  if (!result.ok) {
    return (
      <Notice tone="danger">
        <strong className="block font-medium">{FAILED[result.step]}</strong>
        {result.failure.message}
      </Notice>
    );
  }
  const { model, firstWordMs, reply, rating, refused } = result;
  return (
    <Notice tone="accent" className="wrap-anywhere">
      <strong className="block font-medium">Connected to {model}.</strong>
      <p>
        Its first word came after {(firstWordMs / 1000).toFixed(1)} s, and it rated a warm line {rating} out
        of 5.
      </p>
      <p className="mt-1 line-clamp-3 font-serif text-base text-ink">“{reply}”</p>
      {refused.length > 0 && (
        <p className="mt-1">The server does not take these, so they are left out: {refused.join(", ")}.</p>
      )}
    </Notice>
  );
}
