import { FileUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Notice } from "@/components/ui/notice.tsx";

interface FilePickerProps {
  maxBytes: number;
  disabled: boolean;
  /** Called without a file when the one that was chosen is refused. */
  onPick(file: File | undefined): void;
  children: ReactNode;
}

/** The file input covers the whole box, so the browser itself takes a file that is dropped on it. */
export function FilePicker({ maxBytes, disabled, onPick, children }: FilePickerProps) {
  const [fault, setFault] = useState<string>();

  async function pick(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    const fits = file.size <= maxBytes;
    // A copy, so that what is sent later is what was previewed, even if the file is saved again meanwhile.
    const bytes = fits ? await file.arrayBuffer().catch(() => undefined) : undefined;
    // Otherwise choosing the same file again, after correcting it, would do nothing.
    input.value = "";
    if (bytes) setFault(undefined);
    else
      setFault(
        fits
          ? "That cannot be read as a file."
          : `The file is too large: the limit is ${maxBytes / 2 ** 20} MB.`,
      );
    onPick(bytes && new File([bytes], file.name));
  }

  return (
    <>
      <label className="relative flex flex-col items-center gap-2 rounded-2xl border border-edge border-dashed px-6 py-10 text-center outline-accent hover:bg-surface has-focus-visible:outline-2">
        <FileUp className="size-6 text-accent" />
        <span className="font-serif text-xl">Choose a file, or drop it here</span>
        <span className="max-w-md text-muted text-sm">{children}</span>
        <input
          type="file"
          disabled={disabled}
          onChange={(event) => void pick(event.currentTarget)}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
      </label>
      {fault && <Notice tone="danger">{fault}</Notice>}
    </>
  );
}
