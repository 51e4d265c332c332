// Teaching the model from the corrections, and what that brought.
import { useState } from "preact/hooks";
import type { HeldOutTest, Lesson } from "./api";
import { usePolling } from "./hooks";
import type { Session } from "./session";
import { counted, number } from "./words";
import { useCommand, WorkLine } from "./work";

export function Learn({ session, close }: { session: Session; close: () => void }) {
  const work = session.state!.work?.kind === "learn" ? session.state!.work : null;
  const [lesson, setLesson] = useState<Lesson | null>(null);
  const [command, problem] = useCommand(session);
  const learning = !!work?.running;
  usePolling(async () => (setLesson(await session.call("lesson", {})), null), [learning]);
  if (!lesson) return <progress aria-label="Loading" />;
  const { obstacle, result } = lesson;
  const redo = async () => {
    await command("redo")();
    if (session.state!.work?.kind === "redo") close();
  };
  return (
    <>
      <p>
        The model learns from the {counted(lesson.reviewed, "reviewed picture")} alone. Some events
        are kept from it, to test it on. You can go on reviewing meanwhile.
      </p>
      {obstacle && <p class="problem">{obstacle}</p>}
      {work && (work.running || work.error) && <WorkLine {...{ session, work }} />}
      {!obstacle && !learning && (
        <button class={result ? "" : "primary"} onClick={command("learn")}>
          {result ? "Learn again" : "Learn from my corrections"}
        </button>
      )}
      {result && !learning && (
        <>
          <Outcome {...result} />
          {lesson.unreviewed > 0 && (
            <button class={gain(result) > 0 ? "primary" : ""} onClick={redo}>
              Run it on the {counted(lesson.unreviewed, "unreviewed file")}
            </button>
          )}
        </>
      )}
      {problem}
    </>
  );
}

const gain = ({ before, after }: HeldOutTest) =>
  before.missed + before.false_alarms - after.missed - after.false_alarms;

const change = (before: number, after: number) =>
  after === before
    ? "as before"
    : `${number(Math.abs(after - before))} ${after < before ? "fewer" : "more"} than before`;

function Outcome(test: HeldOutTest) {
  const { before, after, with_animals, empty } = test;
  const verdict = ["did worse", "did no better", "did better"][1 + Math.sign(gain(test))];
  return (
    <div class="outcome">
      <strong>
        The new model {verdict} on the {counted(with_animals + empty, "picture")} that it had not
        seen.
      </strong>
      <ul>
        <li>
          It missed the animal in {number(after.missed)} of {counted(with_animals, "picture")}:{" "}
          {change(before.missed, after.missed)}.
        </li>
        <li>
          {empty
            ? `It gave a false alarm in ${number(after.false_alarms)} of ${counted(empty, "empty picture")}: ${change(before.false_alarms, after.false_alarms)}.`
            : "None of them was empty, so its false alarms are not known."}
        </li>
      </ul>
      {gain(test) <= 0 && <p>Review more pictures, and learn again.</p>}
      {test.also_fitted_on && (
        <p class="quiet">
          Events are few, so these pictures also set its minimum confidence. It may do less well on
          others.
        </p>
      )}
      <p class="quiet">
        It is saved as <code>{test.weights}</code>.
      </p>
    </div>
  );
}
