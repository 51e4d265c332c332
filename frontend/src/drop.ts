// The files that the user has dropped or chosen, and copying them into a job.
import { call } from "./api";
import type { NewJobs } from "./api";
import { number } from "./words";

export interface Chosen {
  file: File;
  path: string;
}

export async function droppedFiles(transfer: DataTransfer): Promise<Chosen[]> {
  // The browser empties the list at the first await.
  const items = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? entry : item.getAsFile();
  });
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

const stamp = ({ file, path }: Chosen) => `${file.size} ${file.lastModified} ${path}`;

/** A file that is dropped twice counts once. */
export const joined = (before: Chosen[], files: Chosen[]) => [
  ...new Map([...before, ...files].map((x) => [stamp(x), x])).values(),
];

/** The usable files, and why each of the others is not. */
export function sorted(chosen: Chosen[], offer: NewJobs): [Chosen[], string[]] {
  const usable: Chosen[] = [];
  const leftOut: string[] = [];
  for (const x of chosen) {
    const hidden = x.path.split("/").some((part) => part.startsWith("."));
    if (hidden || !offer.suffixes.some((end) => x.path.toLowerCase().endsWith(end))) {
      leftOut.push(`${x.path}: not a picture or video`);
    } else if (x.file.size > offer.most_bytes) {
      leftOut.push(`${x.path}: larger than ${offer.most_bytes / 1e9} GB`);
    } else if (usable.length >= offer.most_files) leftOut.push(`${x.path}: too many files`);
    else usable.push(x);
  }
  return [usable, leftOut];
}

export function titleOf(files: Chosen[]): string {
  const [first = "", ...others] = new Set(files.map((x) => x.path.split("/")[0]!));
  return others.length ? `${first} and ${number(others.length)} more` : first;
}

/** Each file's size and time, by its path. */
export const receivedBy = (job: string) =>
  call<Record<string, [number, number]>>(`jobs/${job}/files`);

/** Those that the job has already, from before an interruption, are not sent again. */
export async function copyInto(job: string, files: Chosen[], copied: (count: number) => void) {
  const there = Object.entries(await receivedBy(job));
  const known = new Set(there.map(([path, [size, time]]) => `${size} ${time} ${path}`));
  for (const [index, x] of files.entries()) {
    const query = new URLSearchParams({ name: x.path, modified: String(x.file.lastModified) });
    if (!known.has(stamp(x))) {
      await call(`jobs/${job}/files?${query}`, x.file, "PUT").catch((error) => {
        throw new Error(`${x.path} was not copied. ${error.message}`);
      });
    }
    copied(index + 1);
  }
}
