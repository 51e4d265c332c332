// The first screen of `zoomnext app`: from files to a running job.
import { useState } from "preact/hooks";
import { call } from "./api";
import type { Start } from "./api";
import { counted, number } from "./words";

export interface Chosen {
  file: File;
  path: string;
}

const NAMES_LISTED = 8;

export async function droppedFiles(transfer: DataTransfer): Promise<Chosen[]> {
  // The browser empties the list at the first await.
  const items = [...transfer.items].map((x) => x.webkitGetAsEntry() ?? x.getAsFile());
  const chosen: Chosen[] = [];
  const visit = async (entry: FileSystemEntry) => {
    if (entry.isFile) {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      return void chosen.push({ file, path: entry.fullPath.slice(1) });
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (!some.length) return;
      for (const inner of some) await visit(inner);
    }
  };
  for (const item of items) {
    if (item instanceof File) chosen.push({ file: item, path: item.name });
    else if (item) await visit(item);
  }
  return chosen;
}

interface Props {
  start: Start;
  chosen: Chosen[];
  add: (files: Chosen[]) => void;
  clear: () => void;
}

export function NewJob({ start, chosen, add, clear }: Props) {
  const offer = start.new_jobs!;
  const [model, setModel] = useState(offer.models[0]!);
  const [bursts, setBursts] = useState(false);
  const [folder, setFolder] = useState("");
  const [copied, setCopied] = useState<number | null>(null);
  const [problem, setProblem] = useState("");

  const gigabytes = `${offer.most_bytes / 1e9} GB`;
  const usable: Chosen[] = [];
  const leftOut: string[] = [];
  for (const x of chosen) {
    const hidden = x.path.split("/").some((part) => part.startsWith("."));
    if (hidden || !offer.suffixes.some((end) => x.path.toLowerCase().endsWith(end))) {
      leftOut.push(`${x.path}: not a picture or video`);
    } else if (x.file.size > offer.most_bytes) leftOut.push(`${x.path}: larger than ${gigabytes}`);
    else if (usable.length >= offer.most_files) leftOut.push(`${x.path}: too many files`);
    else usable.push(x);
  }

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
      const job = await call<string>("jobs", {});
      for (const [index, { file, path }] of usable.entries()) {
        const query = new URLSearchParams({ name: path, modified: String(file.lastModified) });
        await call(`jobs/${job}/files?${query}`, file, "PUT").catch((error) => {
          throw new Error(`${path} was not copied. ${error.message}`);
        });
        setCopied(index + 1);
      }
      await call(`jobs/${job}/begin`, { model, bursts, folder });
      clear();
      location.hash = `job=${job}`;
    } catch (error) {
      setProblem((error as Error).message);
    }
    setCopied(null);
  };

  return (
    <main class="start">
      <h1>zoomnext</h1>
      <p>Finds camouflaged animals in photos and videos. Your files stay on this computer.</p>
      <form onSubmit={begin}>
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
            Up to {number(offer.most_files)} files of {gigabytes} each. They are copied to{" "}
            {offer.folder}. Of a video, a frame every {offer.seconds_between_frames} seconds is
            looked at.
          </small>
        </div>
        {chosen.length > 0 ? (
          <div class="chosen">
            <Names
              title={`${counted(usable.length, "file")} chosen`}
              names={usable.map((x) => x.path)}
            />
            {leftOut.length > 0 && (
              <Names title={`${number(leftOut.length)} left out`} names={leftOut} />
            )}
            <button type="button" onClick={clear}>
              Choose again
            </button>
          </div>
        ) : (
          <label>
            Or the path of a folder, which is read where it lies
            <input value={folder} onInput={(event) => setFolder(event.currentTarget.value)} />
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
          disabled={copied !== null || !(chosen.length ? usable.length : folder.trim())}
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
        {start.jobs.map((id) => (
          <li key={id}>
            <a href={`#job=${id}`}>{id}</a>
          </li>
        ))}
      </ul>
    </main>
  );
}

function Names({ title, names }: { title: string; names: string[] }) {
  return (
    <div>
      <strong>{title}</strong>
      <ul>
        {names.slice(0, NAMES_LISTED).map((name) => (
          <li>{name}</li>
        ))}
        {names.length > NAMES_LISTED && <li>and {number(names.length - NAMES_LISTED)} more</li>}
      </ul>
    </div>
  );
}
