// The job's reports, one by one or all at once.
import { useState } from "preact/hooks";
import type { Session } from "./session";
import { useCommand, WorkLine } from "./work";

function isAtJobsCut({ state, cut }: Session): boolean {
  const own = state!.cut!;
  return own.threshold === cut.threshold && own.min_confidence === cut.min_confidence;
}

/** `explain` opens the dialog, for when the job's files are not what the page shows. */
export function DownloadAll({ session, explain }: { session: Session; explain: () => void }) {
  const [preparing, setPreparing] = useState(false);
  const { state } = session;
  const download = async () => {
    if (!isAtJobsCut(session)) return explain();
    setPreparing(true);
    try {
      await session.settled();
      await session.call("finish-reports", {});
      const href = `/api/jobs/${session.job}/everything.zip`;
      Object.assign(document.createElement("a"), { href, download: "" }).click();
    } catch (error) {
      session.complain(`Not downloaded. ${(error as Error).message}`);
    }
    setPreparing(false);
  };
  const predicting = state?.running && !state.rendering?.running;
  return (
    <button disabled={!state?.done || predicting || preparing} onClick={download}>
      {preparing ? "Preparing…" : "Download all"}
    </button>
  );
}

export function Reports({ session }: { session: Session }) {
  const { cut, folder, reports, reports_current, running, rendering } = session.state!;
  const [command, problem] = useCommand(session);
  const { threshold, min_confidence } = session.cut;
  const sameCut = isAtJobsCut(session);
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
      {rendering && <WorkLine session={session} work={rendering} />}
      {running && !rendering?.running && <p>They are written when the model has finished.</p>}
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
