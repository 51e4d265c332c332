// When to stop: what a random sample of the "empty" pictures says of the rest.
import { useState } from "preact/hooks";
import type { Estimate } from "./api";
import { usePolling } from "./hooks";
import type { Session } from "./session";
import { counted, number } from "./words";

export function SamplePanel({ session, drawn }: { session: Session; drawn: () => void }) {
  const [estimate, setEstimate] = useState<Estimate | null>();
  const [size, setSize] = useState("200");
  const [problem, setProblem] = useState("");
  usePolling(
    async (live) => {
      const answer = await session.call("estimate", {});
      if (live()) setEstimate(answer);
      return null;
    },
    [session.state!.edits],
  );
  if (estimate === undefined) return null;

  const draw = async (event: Event) => {
    event.preventDefault();
    setProblem("");
    try {
      await session.call("sample", { size: Number(size), cut: session.cut });
      await session.poll();
      drawn();
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  return (
    <form class="notice row" onSubmit={draw}>
      <p data-testid="estimate">{estimate ? <Finding {...estimate} /> : INTRODUCTION}</p>
      <label>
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
      <button class={estimate ? "" : "primary"}>Draw a {estimate ? "new " : ""}sample</button>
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
