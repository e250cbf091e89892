import prettyBytes from "pretty-bytes";
import { pauseDownloadAction } from "@/app/(app)/settings/model/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProgressBar } from "@/components/ui/progress-bar.tsx";
import type { Preparation } from "@/lib/model/local/preparation.ts";
import { type ModelProgress, STAGE_NAMES } from "@/lib/model/local/progress.ts";

export function PreparationReport({
  preparation: { running, progress, failure },
}: {
  preparation: Preparation;
}) {
  return (
    <>
      {progress && progress.notices.length > 0 && (
        <Notice tone="caution">{progress.notices.join(" ")}</Notice>
      )}
      {failure && (
        <Notice tone="danger">
          <strong className="block font-medium">{progress?.name ?? "The model"} could not be set up.</strong>
          {failure.message}
        </Notice>
      )}
      {running && <Progress progress={progress} />}
    </>
  );
}

function Progress({ progress }: { progress?: ModelProgress }) {
  const title = progress ? `${STAGE_NAMES[progress.stage]} ${progress.name}` : "Starting";
  return (
    <div className="flex flex-col gap-2 text-sm">
      <div className="flex flex-wrap justify-between gap-x-4">
        <p role="status" className="font-medium">
          {title}
        </p>
        <p className="text-muted tabular-nums">{progress && amount(progress)}</p>
      </div>
      <ProgressBar label={title} value={progress?.fraction || undefined} />
      <div className="flex min-h-8 items-center justify-between gap-4">
        <p className="text-muted">You can leave this page: the server carries on.</p>
        {progress?.stage === "downloading" && (
          <ActionButton variant="secondary" size="small" action={pauseDownloadAction} input={undefined}>
            Pause
          </ActionButton>
        )}
      </div>
    </div>
  );
}

function amount({ fraction, totalBytes }: ModelProgress): string {
  const percent = `${Math.floor(100 * fraction)}%`;
  return totalBytes ? `${percent} of ${prettyBytes(totalBytes, { maximumFractionDigits: 1 })}` : percent;
}
