// The first screen of `zoomnext app`: from files to a running job.
import { useEffect, useRef, useState } from "preact/hooks";
import { remember, useLeavingGuard } from "./address";
import { call } from "./api";
import type { Drop, ListedJob, Start } from "./api";
import { copyInto, receivedBy, sorted, titleOf } from "./drop";
import type { Chosen } from "./drop";
import { usePolling } from "./hooks";
import { Names } from "./names";
import { counted, number, when } from "./words";

const NAMES_LISTED = 8;

interface Props {
  start: Start;
  /** A job whose files were not all copied, and which these files go on with. */
  interrupted: ListedJob | undefined;
  chosen: Chosen[];
  add: (files: Chosen[]) => void;
  clear: () => void;
}

export function NewJob({ start, interrupted, chosen, add, clear }: Props) {
  const offer = start.new_jobs!;
  const before = interrupted?.unfinished;
  const [model, setModel] = useState(
    offer.models.find((x) => x === before?.model) ?? offer.models[0]!,
  );
  const [bursts, setBursts] = useState(before?.bursts ?? false);
  const [camera, setCamera] = useState("");
  const [folder, setFolder] = useState("");
  const [copied, setCopied] = useState<number | null>(null);
  const [received, setReceived] = useState(0);
  const [problem, setProblem] = useState("");
  const job = useRef(interrupted?.id);
  const [usable, leftOut] = sorted(chosen, offer);
  useLeavingGuard(copied !== null && copied < usable.length);
  useEffect(() => void (document.title = "zoomnext"), []);
  usePolling(async () => {
    if (interrupted) setReceived(Object.keys(await receivedBy(interrupted.id)).length);
    return null;
  }, []);

  const choose = (event: Event) => {
    const input = event.currentTarget as HTMLInputElement;
    add([...input.files!].map((file) => ({ file, path: file.webkitRelativePath || file.name })));
    input.value = "";
  };

  const begin = async (event: Event) => {
    event.preventDefault();
    setProblem("");
    setCopied(0);
    try {
      const title = camera.trim() || titleOf(usable);
      const drop: Drop = {
        title,
        camera,
        model,
        bursts,
        files: usable.length,
        passed_over: leftOut,
      };
      const id = job.current ?? (await call<string>("jobs", drop));
      if (usable.length) {
        job.current = id; // so that a second try goes on where this one fails
        remember({ copying: id });
        await copyInto(id, usable, setCopied);
      }
      await call(`jobs/${id}/begin`, { model, bursts, folder });
      remember({ copying: null });
      clear();
      location.hash = `job=${id}`;
    } catch (error) {
      setProblem((error as Error).message);
    }
    setCopied(null);
  };

  const discard = async () => {
    await call(`jobs/${interrupted!.id}/discard`, {}).catch(() => {}); // it stays listed
    location.hash = "";
  };

  return (
    <main class="start">
      <h1>zoomnext</h1>
      <p>Finds camouflaged animals in photos and videos. Your files stay on this computer.</p>
      <form onSubmit={begin}>
        {before && (
          <div class="notice row" role="status">
            <p>
              The copy of “{before.title}” was interrupted after {number(received)} of{" "}
              {counted(before.files, "file")}. Drop them all again, and only the rest is copied.
              {received > 0 && " Or find the animals in those that are here."}
            </p>
            <button type="button" onClick={discard}>
              Discard it
            </button>
          </div>
        )}
        <div class="drop">
          <strong>Drop photos, videos or folders here</strong>
          <div class="row">
            <label class="button">
              Choose files
              <input type="file" multiple onChange={choose} />
            </label>
            <label class="button">
              Choose a folder
              <input
                type="file"
                ref={(x) => void (x && (x.webkitdirectory = true))}
                onChange={choose}
              />
            </label>
          </div>
          <small>
            Up to {number(offer.most_files)} files of {offer.most_bytes / 1e9} GB each. They are
            copied to {offer.folder}. Of a video, a frame every {offer.seconds_between_frames}{" "}
            seconds is looked at.
          </small>
        </div>
        {chosen.length > 0 ? (
          <div class="chosen">
            <Listed
              title={`${counted(usable.length, "file")} chosen`}
              names={usable.map((x) => x.path)}
            />
            {leftOut.length > 0 && (
              <Listed title={`${number(leftOut.length)} left out`} names={leftOut} />
            )}
            <button type="button" onClick={clear}>
              Choose again
            </button>
          </div>
        ) : (
          !before && (
            <label>
              Or the path of a folder, which is read where it lies
              <input value={folder} onInput={(event) => setFolder(event.currentTarget.value)} />
            </label>
          )
        )}
        {!job.current && usable.some((x) => !x.path.includes("/")) && (
          <label>
            The camera or place, if you like. It names the job too
            <input
              value={camera}
              maxLength={60}
              onInput={(event) => setCamera(event.currentTarget.value)}
            />
          </label>
        )}
        <label class="row">
          <input
            type="checkbox"
            checked={bursts}
            onChange={({ currentTarget: { checked } }) => {
              setBursts(checked);
              // A model that the user named on the command line comes first, and stays.
              const usual = checked ? ["small", "trap"] : ["trap", "small"];
              if (model === usual[0] && offer.models.includes(usual[1]!)) setModel(usual[1]!);
            }}
          />
          These are from camera traps: read them in bursts
        </label>
        <label>
          Model
          <select value={model} onChange={(event) => setModel(event.currentTarget.value)}>
            {offer.models.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <button
          class="primary"
          disabled={copied !== null || !(chosen.length ? usable.length : received || folder.trim())}
        >
          Find animals
        </button>
        {copied !== null && usable.length > 0 && (
          <label>
            Copied {number(copied)} of {number(usable.length)}
            <progress value={copied} max={usable.length} />
          </label>
        )}
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
      </form>
      {start.jobs.length > 0 && <h2>Earlier jobs</h2>}
      <ul>
        {start.jobs.map(({ id, title, started, unfinished }) => (
          <li key={id}>
            <a href={`#${unfinished ? "copying" : "job"}=${id}`}>{title}</a>{" "}
            <span class="quiet">
              {when(started)}
              {unfinished && ", not all copied"}
            </span>
          </li>
        ))}
      </ul>
    </main>
  );
}

function Listed({ title, names }: { title: string; names: string[] }) {
  return (
    <div>
      <strong>{title}</strong>
      <Names names={names.slice(0, NAMES_LISTED)} count={names.length} />
    </div>
  );
}
