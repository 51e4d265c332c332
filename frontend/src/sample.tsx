// When to stop: what a random sample of the "empty" pictures says of the rest.
import { useState } from "preact/hooks";
import type { Estimate } from "./api";
import { Dialog } from "./dialog";
import { usePolling } from "./hooks";
import type { Session } from "./session";
import { counted, number } from "./words";

export function SamplePanel({ session, drawn }: { session: Session; drawn: () => void }) {
  const [estimate, setEstimate] = useState<Estimate | null>();
  const [asking, setAsking] = useState(false);
  usePolling(
    async (live) => {
      const answer = await session.call("estimate", {});
      if (live()) setEstimate(answer);
      return null;
    },
    [session.state!.edits],
  );
  if (estimate === undefined) return null;
  const close = () => setAsking(false);
  return (
    <div class="notice row">
      <p data-testid="estimate">{estimate ? <Finding {...estimate} /> : INTRODUCTION}</p>
      {estimate ? (
        <button onClick={() => setAsking(true)}>New sample…</button>
      ) : (
        <Drawing {...{ session, drawn }} label="Draw a sample" />
      )}
      {asking && (
        <Dialog title="New sample" close={close}>
          <p>It replaces this sample and its estimate. Your answers stay with their pictures.</p>
          <Drawing session={session} drawn={() => [close(), drawn()]} label="Replace the sample" />
        </Dialog>
      )}
    </div>
  );
}

function Drawing({
  session,
  drawn,
  label,
}: {
  session: Session;
  drawn: () => void;
  label: string;
}) {
  const [size, setSize] = useState("200");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const draw = async (event: Event) => {
    event.preventDefault();
    setBusy(true); // for good, unless it fails: the form is about to go
    try {
      await session.call("sample", { size: Number(size), cut: session.cut });
      await session.poll();
      drawn();
    } catch (error) {
      setProblem((error as Error).message);
      setBusy(false);
    }
  };
  return (
    <form class="row" onSubmit={draw}>
      <label class="row">
        Pictures
        <input
          type="number"
          min={1}
          max={5000}
          required
          value={size}
          onInput={(event) => setSize(event.currentTarget.value)}
        />
      </label>
      <button class="primary" disabled={busy}>
        {label}
      </button>
      {problem && <p class="problem">{problem}</p>}
    </form>
  );
}

const INTRODUCTION =
  "How many animals do the “empty” pictures still hide? Review a random sample of them to find out.";

function Finding(estimate: Estimate) {
  const { population, drawn, reviewed, with_animals, rest, pictures, animals, low, high } =
    estimate;
  const progress = `${number(reviewed)} of ${number(drawn)} reviewed, from ${counted(population, "“empty” picture")}`;
  if (!reviewed) {
    return (
      <>
        {progress}. Go through them in order: <kbd>Y</kbd> if it is empty, or the number of animals.
      </>
    );
  }
  return (
    <>
      {progress}: {number(with_animals)} had an animal.{" "}
      {rest > 0 && (
        <strong>
          Of the other {number(rest)}, about {number(pictures)} hide one (95% interval:{" "}
          {number(low)} to {number(high)})
          {animals > pictures && `, with about ${number(animals)} animals in all`}.
        </strong>
      )}
    </>
  );
}
