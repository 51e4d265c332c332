// What takes longer than an edit: writing the reports, learning, and running the model again.
import { useState } from "preact/hooks";
import type { Lesson, Routes } from "./api";
import { usePolling } from "./hooks";
import type { Session } from "./session";
import { counted, number } from "./words";

const DOING = {
  predict: "Finding animals",
  render: "Writing the reports",
  learn: "Learning",
  redo: "Running the new model",
};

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

export function WorkLine({ session }: { session: Session }) {
  const [command] = useCommand(session);
  const work = session.state!.work!;
  if (work.error) {
    return (
      <div class="problem" role="alert">
        <p>
          {DOING[work.kind]} failed. {work.error}
        </p>
        <button onClick={command("stop")}>Dismiss</button>
      </div>
    );
  }
  return (
    <div class="notice row">
      {work.share === null ? <progress /> : <progress value={work.share} />}
      {DOING[work.kind]}. {work.note}
      <button onClick={command("stop")}>Stop</button>
    </div>
  );
}

export function Reports({ session }: { session: Session }) {
  const { cut, folder, reports, reports_current, running, work } = session.state!;
  const [command, problem] = useCommand(session);
  const { threshold, min_confidence } = session.cut;
  const sameCut = cut!.threshold === threshold && cut!.min_confidence === min_confidence;
  const ready = reports_current && sameCut && !running;
  return (
    <>
      <p>
        The reports, masks and overlays are in <code>{folder}</code>. They take your corrections
        whenever you pause, and when the server stops.
      </p>
      {!sameCut && (
        <p>
          They are cut at a threshold of {cut!.threshold} and a minimum confidence of{" "}
          {cut!.min_confidence}; this page is at {threshold} and {min_confidence}.
        </p>
      )}
      {work?.kind === "render" && (work.running || work.error) && <WorkLine session={session} />}
      {running && work?.kind !== "render" && <p>They are written when the model has finished.</p>}
      {!ready && !running && (
        <button class="primary" onClick={command("render", session.cut)}>
          Write them {sameCut ? "now" : "at this page's setting"}
        </button>
      )}
      {problem}
      <ul>
        {ready &&
          reports.map((name) => (
            <li>
              <a download href={`/api/jobs/${session.job}/reports/${name}`}>
                {name}
              </a>
            </li>
          ))}
      </ul>
    </>
  );
}

export function Learn({ session, close }: { session: Session; close: () => void }) {
  const { work } = session.state!;
  const [lesson, setLesson] = useState<Lesson | null>(null);
  const [command, problem] = useCommand(session);
  const learning = work?.kind === "learn" && work.running;
  usePolling(async () => (setLesson(await session.call("lesson", {})), null), [learning]);
  if (!lesson) return <progress />;
  const { obstacle, result } = lesson;
  const errors = (when: "before" | "after") => result![when].missed + result![when].false_alarms;
  const redo = async () => {
    await command("redo")();
    if (session.state!.work?.kind === "redo") close();
  };
  return (
    <>
      <p>
        The model learns from the {counted(lesson.reviewed, "reviewed picture")} alone. Some events
        are held out, to test it on. You can go on reviewing meanwhile.
      </p>
      {obstacle && <p class="problem">{obstacle}</p>}
      {work?.kind === "learn" && (work.running || work.error) && <WorkLine session={session} />}
      {!obstacle && !learning && (
        <button class={result ? "" : "primary"} onClick={command("learn")}>
          {result ? "Learn again" : "Learn from my corrections"}
        </button>
      )}
      {result && !learning && (
        <>
          <table>
            <tr>
              <th>On held-out events</th>
              <th>Before</th>
              <th>After</th>
            </tr>
            <tr>
              <td>Missed, of {counted(result.with_animals, "picture")} with an animal</td>
              <td>{number(result.before.missed)}</td>
              <td>{number(result.after.missed)}</td>
            </tr>
            <tr>
              <td>False alarms, in {counted(result.empty, "empty picture")}</td>
              <td>{number(result.before.false_alarms)}</td>
              <td>{number(result.after.false_alarms)}</td>
            </tr>
          </table>
          {result.also_fitted_on && (
            <p class="quiet">
              Events are few, so these also set the new minimum confidence, which flatters it.
            </p>
          )}
          {errors("after") >= errors("before") && (
            <p>The new model did no better on these. Review more pictures, and learn again.</p>
          )}
          <p class="quiet">
            The new model is <code>{result.weights}</code>.
          </p>
          {lesson.unreviewed > 0 && (
            <button class={errors("after") < errors("before") ? "primary" : ""} onClick={redo}>
              Run it on the {counted(lesson.unreviewed, "unreviewed file")}
            </button>
          )}
        </>
      )}
      {problem}
    </>
  );
}
