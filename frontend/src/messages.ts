// Generated from src/zoomnext/app/messages.py by `npm run types`. Do not edit.

export interface Drop {
  title: string;
  camera: string;
  model: string;
  bursts: boolean;
  files: number;
  passed_over: string[];
}

export interface ListedJob {
  id: string;
  title: string;
  started: string;
  unfinished: Drop | null;
}

export interface NewJobs {
  folder: string;
  models: string[];
  suffixes: string[];
  most_files: number;
  most_bytes: number;
  seconds_between_frames: number;
}

export interface Start {
  jobs: ListedJob[];
  new_jobs: NewJobs | null;
}

export interface Nothing {}

export interface WorkState {
  kind: "predict" | "render" | "learn" | "redo" | "embed";
  running: boolean;
  share: number | null;
  step: string;
  note: string;
  error: string | null;
}

export interface Sliders {
  threshold: number;
  min_confidence: number;
}

export interface JobState {
  name: string;
  folder: string;
  work: WorkState | null;
  rendering: WorkState | null;
  running: boolean;
  passed_over: number;
  passed_over_names: string[];
  cut: Sliders | null;
  minimum_is_models: boolean;
  models: string[];
  files: number;
  done: number;
  seconds_left: number | null;
  timed: boolean;
  bursts: boolean;
  cameras: string[];
  species: string[];
  tags: string[];
  edits: number;
  version: number;
  suggested: number;
  reports: string[];
  reports_current: boolean;
  warnings: string[];
}

export interface Filters {
  view: "events" | "species" | "pictures" | "repeats" | "sample";
  show: "all" | "found" | "empty" | "failed";
  reviewed: "all" | "no" | "yes" | "disputed";
  order: "doubt" | "name" | "time" | "sure";
  camera: string;
  label: string;
  first_day: string;
  last_day: string;
  lowest: number;
  highest: number;
}

export interface ListRequest {
  filters: Filters;
  cut: Sliders;
  after: [string | number, string | number] | null;
}

export interface Item {
  key: string;
  scope: "picture" | "video" | "event" | "repeats";
  pictures: string[];
  cover: string;
  boxes: [number, number, number, number][] | null;
  others: [string, string][];
}

export interface ListPart {
  items: Item[];
  next: [string | number, string | number] | null;
  listed: number;
  is_more: boolean;
  is_final: boolean;
}

export interface Tally {
  pictures: number;
  with_finds: number;
  finds: number;
  reviewed: number;
  failed: number;
  counted: number;
}

export interface CardsRequest {
  items: Item[];
  cut: Sliders;
}

export interface Find {
  box: [number, number, number, number];
  confidence: number;
  checked: boolean;
  category: string;
  species: string;
  outline: string;
}

export interface Card {
  name: string;
  time: string | null;
  size: [number, number] | null;
  finds: Find[];
  status: "found" | "empty" | "failed";
  count: number;
  confidence: number;
  reviewed: boolean;
  doubt: "" | "recount" | "disputed";
  category: string;
  species: string;
  suggested: string;
  tags: string[];
  message: string;
  edits: number;
  successors: Item[];
}

export interface PictureRequest {
  id: string;
  cut: Sliders;
}

export interface Picture {
  name: string;
  time: string | null;
  size: [number, number] | null;
  finds: Find[];
  status: "found" | "empty" | "failed";
  count: number;
  confidence: number;
  reviewed: boolean;
  doubt: "" | "recount" | "disputed";
  category: string;
  species: string;
  suggested: string;
  tags: string[];
  message: string;
  edits: number;
  successors: Item[];
  id: string;
  camera: string;
  model: string;
  seconds: number | null;
  rejected: [number, number, number, number][];
  answers: string[];
  neighbours: string[];
}

export interface Stroke {
  points: [number, number][];
  radius: number;
  erase: boolean;
}

export interface Edit {
  action: "confirm" | "reject" | "count" | "species" | "tag" | "add" | "brush" | "click" | "clear";
  scope?: "picture" | "video" | "event" | "repeats";
  boxes?: [number, number, number, number][] | null;
  others?: [string, string][];
  count?: number;
  text?: string;
  stroke?: Stroke | null;
  points?: [number, number][];
  not_points?: [number, number][];
  event?: string;
  suggested?: string | null;
}

export interface FurtherEdit {
  edit: Edit;
  pictures: string[];
}

export interface EditRequest {
  edit: Edit;
  pictures: string[];
  cut: Sliders;
  tab: string;
  seen: number;
  serial: number;
  also: FurtherEdit[];
}

export interface Saved {
  edit: number;
  box: [number, number, number, number] | null;
  note: string;
  replaced: [number, number, number, number] | null;
}

export interface FollowRequest {
  run: string;
  start: string;
  box: [number, number, number, number];
  replaced: [number, number, number, number] | null;
  picture: string;
  cut: Sliders;
  tab: string;
  seen: number;
  serial: number;
}

export interface UndoRequest {
  edit: number;
  tab: string;
  serial: number;
}

export interface NamingState {
  right: number;
  answered: number;
  unembedded: number;
}

export interface SampleRequest {
  size: number;
  cut: Sliders;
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

export interface DeploymentRows {
  saved: Record<string, string>[];
  rows: Record<string, string>[];
}

export interface Errors {
  missed: number;
  false_alarms: number;
}

export interface HeldOutTest {
  weights: string;
  with_animals: number;
  empty: number;
  before: Errors;
  after: Errors;
  also_fitted_on: boolean;
}

export interface Lesson {
  obstacle: string | null;
  reviewed: number;
  unreviewed: number;
  result: HeldOutTest | null;
}

export interface StopRequest {
  kind: "predict" | "render" | "learn" | "redo" | "embed";
}

export interface Routes {
  state: [Nothing, JobState];
  items: [ListRequest, ListPart];
  tally: [Sliders, Tally];
  cards: [CardsRequest, (Card | null)[]];
  picture: [PictureRequest, Picture];
  edits: [EditRequest, Saved];
  follow: [FollowRequest, Saved];
  undo: [UndoRequest, Saved];
  species: [Nothing, [string, string][]];
  naming: [Nothing, NamingState];
  embed: [Nothing, null];
  outliner: [PictureRequest, null];
  sample: [SampleRequest, null];
  estimate: [Nothing, Estimate | null];
  deployments: [Nothing, DeploymentRows];
  "save-deployments": [DeploymentRows, null];
  render: [Sliders, null];
  "finish-reports": [Nothing, null];
  resume: [Nothing, null];
  lesson: [Nothing, Lesson];
  learn: [Nothing, null];
  redo: [Nothing, null];
  stop: [StopRequest, null];
}
