"use client";

import { MessageSquare } from "lucide-react";
import { useState } from "react";
import { addCommentAction, deleteCommentAction } from "@/app/(app)/review/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Button } from "@/components/ui/button.tsx";
import { TextAreaField } from "@/components/ui/field.tsx";
import { Form } from "@/components/ui/form.tsx";
import { LocalTime } from "@/components/ui/local-time.tsx";
import type { Comment } from "@/lib/classroom/review/comments.ts";

interface ThreadProps {
  sessionId: string;
  /** Null for the session as a whole. */
  turn: number | null;
  comments: Comment[];
}

export function Thread({ sessionId, turn, comments }: ThreadProps) {
  // Undefined until the box has been opened, so that only a button which comes back takes the focus.
  const [writing, setWriting] = useState<boolean>();
  const verb = comments.length > 0 ? "Reply" : "Comment";
  const label = `${verb} on ${turn === null ? "the whole session" : `turn ${turn}`}`;
  return (
    <div className="flex flex-col gap-2">
      {comments.map((comment) => (
        <Remark key={comment.id} comment={comment} />
      ))}
      {writing ? (
        <Form
          action={addCommentAction}
          values={{ sessionId, turn }}
          submit="Post"
          onDone={() => setWriting(false)}
          className="gap-2! print:hidden"
        >
          <TextAreaField
            label={label}
            name="text"
            hint="Ctrl+Enter posts it."
            autoFocus
            required
            onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
              if (key === "Enter" && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
              if (key === "Escape" && !currentTarget.value) setWriting(false);
            }}
          />
        </Form>
      ) : (
        <Button
          size="small"
          variant={turn === null ? "secondary" : "quiet"}
          aria-label={label}
          autoFocus={writing === false}
          className="self-start print:hidden"
          onClick={() => setWriting(true)}
        >
          <MessageSquare /> {turn === null ? label : verb}
        </Button>
      )}
    </div>
  );
}

const DELETING = {
  title: "Delete your comment?",
  text: "It cannot be brought back.",
  button: "Delete comment",
};

function Remark({ comment: { id, author, text, createdAt, own } }: { comment: Comment }) {
  return (
    <div className="rounded-r-xl border-accent border-l-2 bg-sunken/70 py-1.5 pr-2 pl-3.5">
      <div className="flex min-h-8 items-center justify-between gap-3 text-muted text-xs">
        <p>
          <span className="font-semibold text-ink">{author}</span> · <LocalTime value={createdAt} />
        </p>
        {own && (
          <ActionButton
            size="small"
            variant="quiet"
            className="print:hidden"
            action={deleteCommentAction}
            input={{ commentId: id }}
            confirm={DELETING}
          >
            Delete
          </ActionButton>
        )}
      </div>
      <p className="whitespace-pre-wrap pb-1">{text}</p>
    </div>
  );
}
