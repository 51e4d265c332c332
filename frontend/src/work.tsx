// What takes longer than an edit: starting it, and how far it is.
import { useState } from "preact/hooks";
import type { JobState, Routes, WorkState } from "./api";
import type { Session } from "./session";
import { counted, duration, number } from "./words";

const DOING: Record<WorkState["kind"], string> = {
  predict: "Finding animals",
  render: "Writing the reports",
  learn: "Learning",
  redo: "Running the new model",
  embed: "Comparing the animals",
};
/** By how the trainer's own titles begin. It starts with the first, and the rest come between. */
const LESSON_STEPS: [RegExp, string][] = [
  [/^Training/, "Step 2 of 3: practising on your corrections"],
  [/^(Calibrating|Testing)/, "Step 3 of 3: testing on pictures that it has not seen"],
  [/^/, "Step 1 of 3: looking at your reviewed pictures"],
];

/** A maker of click handlers that ask the server for something, and its refusal if it has one. */
export function useCommand(session: Session) {
  const [problem, setProblem] = useState("");
  const command =
    <R extends keyof Routes>(name: R, body: Routes[R][0] = {}) =>
    async () => {
      setProblem("");
      await session.call(name, body).catch((error) => setProblem(error.message));
      await session.poll();
    };
  return [command, problem && <p class="problem">{problem}</p>] as const;
}

function Bar({ share }: { share: number | null }) {
  return <progress key={share === null} aria-label="Progress" value={share ?? undefined} />;
}

export function WorkLine({ session, work }: { session: Session; work: WorkState }) {
  const [command] = useCommand(session);
  const stop = command("stop", { kind: work.kind });
  if (work.error) {
    return (
      <div class="problem" role="alert">
        <p>
          {DOING[work.kind]} failed. {work.error}
        </p>
        <button onClick={stop}>Dismiss</button>
      </div>
    );
  }
  const lesson = work.kind === "learn" && LESSON_STEPS.find(([x]) => x.test(work.step))![1];
  return (
    <div class="notice row">
      <Bar share={work.share} />
      {DOING[work.kind]}. {lesson || work.step}
      <button onClick={stop}>Stop</button>
    </div>
  );
}

interface ProgressProps {
  session: Session;
  state: JobState;
  showLesson: () => void;
}

export function Progress({ session, state, showLesson }: ProgressProps) {
  const { work, done, files, seconds_left } = state;
  const [command, problem] = useCommand(session);
  const count = `${number(done)} of ${counted(files, "file")} done`;
  if (work && (work.error || (work.running && work.kind !== "predict"))) {
    return <WorkLine {...{ session, work }} />;
  }
  if (work?.kind === "learn") {
    const show = () => [showLesson(), command("stop", { kind: "learn" })()];
    return (
      <div class="notice row">
        Learning has finished.<button onClick={show}>See what it brought</button>
      </div>
    );
  }
  if (files && done === files) return null;
  if (state.running) {
    const begun = done > 0 || !!work?.note;
    return (
      <div class="notice row" data-testid="progress">
        <Bar share={files === 1 && begun ? (work?.share ?? null) : done ? done / files : null} />
        {begun ? count : files ? "Looking at the first file" : work?.step || "Loading the model"}
        {seconds_left !== null && `, about ${duration(seconds_left)} left`}
        {work?.note && `. ${work.note}`}
        {work?.running && <button onClick={command("stop", { kind: work.kind })}>Stop</button>}
      </div>
    );
  }
  return (
    <div class="notice row">
      This job was stopped {files ? `with ${count}` : "before its first file"}.
      <button onClick={command("resume")}>Go on</button>
      {problem}
    </div>
  );
}
