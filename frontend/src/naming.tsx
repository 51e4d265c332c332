// Above the Species tab: how to name many events at once, and how good the suggestions have been.
import { useState } from "preact/hooks";
import type { NamingState } from "./api";
import { usePolling } from "./hooks";
import type { Session } from "./session";
import { counted, number } from "./words";
import { useCommand } from "./work";

export function NamingPanel({ session }: { session: Session }) {
  const { edits, version, running } = session.state!;
  const [naming, setNaming] = useState<NamingState | null>(null);
  const [command, problem] = useCommand(session);
  usePolling(
    async (live) => {
      const answer = await session.call("naming", {});
      if (live()) setNaming(answer);
      return null;
    },
    [edits, version],
  );
  const { right = 0, answered = 0, unembedded = 0 } = naming ?? {};
  return (
    <div class="notice row">
      <p>
        Animals that look alike lie together. Mark some, and name or confirm them at once. Each name
        improves the suggestions; <kbd>R</kbd> sorts by them.{" "}
        {answered > 0 && (
          <strong data-testid="record">
            {number(right)} of the {counted(answered, "suggestion")} that you answered{" "}
            {right === 1 ? "was" : "were"} right ({Math.round((100 * right) / answered)}%).
          </strong>
        )}
      </p>
      {unembedded > 0 && !running && (
        <button class="primary" onClick={command("embed")}>
          Look at the other finds (may download 346 MB)
        </button>
      )}
      {problem}
    </div>
  );
}
