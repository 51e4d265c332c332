// What the server says and takes. src/zoomnext/app/routes.py is the other side.

/** Left, top, right and bottom, in the upright picture's pixels. */
export type Box = [number, number, number, number];
export type Point = [number, number];
export type View = "events" | "pictures" | "repeats" | "sample";

export interface Cut {
  threshold: number;
  min_confidence: number;
}

export interface Filters {
  view: View;
  show: string;
  reviewed: string;
  camera: string;
  label: string;
  first_day: string;
  last_day: string;
  lowest: number;
  highest: number;
  order: string;
}

export interface Start {
  jobs: string[];
  /** Absent under `zoomnext review`, which shows one job and starts none. */
  new_jobs: {
    folder: string;
    models: string[];
    suffixes: string[];
    most_files: number;
    most_bytes: number;
    seconds_between_frames: number;
  } | null;
}

export interface Work {
  kind: "predict" | "render" | "learn" | "redo";
  running: boolean;
  share: number | null;
  note: string;
  error: string | null;
}

export interface JobState {
  name: string;
  folder: string;
  models: string[];
  files: number;
  done: number;
  running: boolean;
  seconds_left: number | null;
  cut: Cut | null;
  timed: boolean;
  bursts: boolean;
  cameras: string[];
  species: string[];
  tags: string[];
  /** The number of the last edit, by any tab. */
  edits: number;
  /** Changes when the model's results do. */
  version: string;
  work: Work | null;
  reports: string[];
  reports_current: boolean;
  warnings: string[];
}

/** One card of the grid: a picture, a video, an event or a group of repeats. */
export interface Item {
  pictures: string[];
  cover: string;
  /** Of repeats: each picture's find. */
  boxes?: Box[];
}

export interface Tally {
  pictures: number;
  with_finds: number;
  finds: number;
  reviewed: number;
  failed: number;
  /** The share of pictures that have been cut at this threshold so far. */
  counted: number;
}

export interface Find {
  box: Box;
  confidence: number;
  checked: boolean;
  species: string;
  /** An SVG path. Only the large view's finds have one. */
  outline?: string;
}

export interface Card {
  name: string;
  time: string | null;
  size: Point | null;
  finds: Find[];
  status: "found" | "empty" | "failed";
  count: number;
  reviewed: boolean;
  species: string;
  tags: string[];
  message: string;
  edits: number;
}

export interface Picture extends Card {
  id: string;
  camera: string;
  model: string;
  rejected: Box[];
  /** Its burst, or its video's frames. */
  neighbours: string[];
}

export interface Stroke {
  points: Point[];
  radius: number;
  erase: boolean;
}

export interface Edit {
  action: "confirm" | "reject" | "count" | "species" | "tag" | "add" | "brush" | "clear";
  pictures: string[];
  /** With these, the edit is of one find in each picture. */
  boxes?: Box[];
  count?: number;
  text?: string;
  stroke?: Stroke;
  /** Whether the pictures are an event, a video or a group of repeats. */
  group?: boolean;
}

export interface Estimate {
  population: number;
  drawn: number;
  reviewed: number;
  with_animals: number;
  rest: number;
  pictures: number;
  animals: number;
  low: number;
  high: number;
}

export interface Tested {
  missed: number;
  false_alarms: number;
}

export interface Lesson {
  obstacle: string | null;
  reviewed: number;
  unreviewed: number;
  result: {
    weights: string;
    with_animals: number;
    empty: number;
    before: Tested;
    after: Tested;
    also_fitted_on: boolean;
  } | null;
}

export class Refusal extends Error {}

export const NO_ANSWER = "The server does not answer. Start it again, and this page will go on.";

export async function call<T>(path: string, body?: unknown, method = "POST"): Promise<T> {
  const raw = body instanceof Blob;
  const request = {
    method,
    body: raw ? body : JSON.stringify(body),
    headers: { "Content-Type": raw ? "application/octet-stream" : "application/json" },
  };
  const response = await fetch(`/api/${path}`, body === undefined ? {} : request).catch(() => {
    throw new Error(NO_ANSWER);
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Refusal(answer.error ?? `The server failed (${response.status}).`);
  return answer;
}

export function pictureUrl(job: string, id: string, size: "small" | "large" | "full"): string {
  return `/api/jobs/${job}/pictures/${id}/${size}.jpg`;
}
