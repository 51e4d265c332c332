// The job's name, what is running, whether the edits are on disk, and the dialogs.
import { useState } from "preact/hooks";
import { Deployments } from "./deployments";
import { Dialog } from "./dialog";
import { useKeys } from "./keys";
import { Learn } from "./learn";
import { Names } from "./names";
import { DownloadAll, Reports } from "./reports";
import type { Session } from "./session";
import { counted } from "./words";
import { Progress, WorkLine } from "./work";

const KEYS = [
  [
    "← → ↑ ↓",
    "Move in the grid. In the large view: the next card, and the next picture of a burst",
  ],
  ["Enter, Esc", "Open the large view, and go back"],
  ["Y, N", "Confirm what is shown, or reject it, and go on"],
  ["0 to 9, C", "Set the count, and go on. C takes a larger number"],
  ["S, T", "Give a species, or a tag"],
  ["M, V, A", "It is a person, a vehicle, or an animal after all"],
  ["Del", "Clear the corrections, so that the model's finds show again"],
  ["U, Ctrl+Z", "Undo"],
  ["P, F", "Correct one picture of an event, or one find"],
  ["D, E", "Draw a box round a missed animal; touch up an outline"],
  ["O", "Outline by clicks: a missed animal, or the chosen find"],
  ["G, Shift+G", "Follow the chosen find through its video or burst, on or back"],
  ["X, [ and ]", "Brush: paint or erase; smaller and larger"],
  ["Arrows, Space", "Move the box or the brush; make a dab. Shift and arrows size the box"],
  ["Space", "In the grid, mark a card; in the large view, play a video or a burst"],
  ["Ctrl+A, Shift+arrows", "Mark the cards in sight, or the next; corrections then apply to all"],
  ["H, B", "Hide the outlines; brighten"],
  ["Z, + and -", "Zoom to the find; zoom in and out"],
  ["I J K L", "Move the zoomed picture"],
  ["R", "List again, with the corrections so far"],
];

export function Header({ session, mayStart }: { session: Session; mayStart: boolean }) {
  const { state, problems } = session;
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  useKeys(0, { "?": () => setDialog("Keys") });
  const dismiss = () => [problems.splice(0), session.changed()];
  return (
    <>
      <header>
        <h1 title={state?.folder}>{state?.name ?? "zoomnext"}</h1>
        <span class="quiet models">{state?.models.join(", ")}</span>
        <span class="saved" role="status">
          {session.unsaved ? "Saving…" : session.saved && `Saved: ${session.saved}`}
        </span>
        {mayStart && (
          <a class="button" href="#">
            New job
          </a>
        )}
        {["Deployments", "Learn", "Reports", "Keys"].map((name) => (
          <button disabled={!state?.cut} onClick={() => setDialog(name)}>
            {name}
          </button>
        ))}
        <DownloadAll session={session} explain={() => setDialog("Reports")} />
      </header>
      {session.trouble && (
        <p class="problem" role="alert">
          {session.trouble}
        </p>
      )}
      {problems.length > 0 && (
        <div class="problem" role="alert">
          {problems.slice(-5).map((problem) => (
            <p>{problem}</p>
          ))}
          {problems.length > 5 && <p>And {counted(problems.length - 5, "edit")} before these.</p>}
          <button onClick={dismiss}>Dismiss</button>
        </div>
      )}
      {state?.warnings.map((warning) => (
        <p class="notice">{warning}</p>
      ))}
      {session.note && <p class="notice">{session.note}</p>}
      {!!state?.passed_over && (
        <details class="notice">
          <summary>{counted(state.passed_over, "file")} passed over</summary>
          <Names names={state.passed_over_names} count={state.passed_over} />
        </details>
      )}
      {state?.rendering?.error && <WorkLine session={session} work={state.rendering} />}
      {state && !session.trouble && (
        <Progress {...{ session, state }} showLesson={() => setDialog("Learn")} />
      )}
      {dialog && (
        <Dialog title={dialog} close={close}>
          {dialog === "Reports" && <Reports session={session} />}
          {dialog === "Deployments" && <Deployments session={session} close={close} />}
          {dialog === "Learn" && <Learn session={session} close={close} />}
          {dialog === "Keys" && (
            <dl>{KEYS.map(([keys, what]) => [<dt>{keys}</dt>, <dd>{what}</dd>])}</dl>
          )}
        </Dialog>
      )}
    </>
  );
}
