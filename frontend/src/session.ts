// One tab's view of one job: what it has fetched, and the edits that it has sent.
import { call, pictureUrl, Refusal } from "./api";
import type {
  Card,
  Sliders,
  Edit,
  FollowRequest,
  Item,
  JobState,
  Picture,
  Routes,
  Saved,
} from "./api";
import type { ChosenFind } from "./chosen_find";
import { pause } from "./hooks";

const PICTURES_KEPT = 24;
const CARDS_KEPT = 2000;
const TRIES = 3;

/** A reload is a new tab to the server. A duplicated tab would share a stored name. */
const tab = Math.random().toString(36).slice(2, 10);
let serial = 0;

/** What a correction is about. */
export interface Target {
  about: Pick<Item, "key" | "scope" | "pictures" | "cover" | "boxes" | "others">;
  /** Within its one picture. */
  find?: ChosenFind;
  /** What the user has before them. */
  card: Card;
}

/** An edit that can be undone, and where to look at it. */
export interface Done extends Pick<Item, "key" | "scope" | "cover"> {
  /** Several for a following. */
  edits: number[];
  label: string;
}

interface Held<T> {
  value?: T;
  fresh: boolean;
  /** Keeps the browser's decoded copy alive. */
  image?: HTMLImageElement;
  loaded?: Promise<void>;
}

export class Session {
  state: JobState | null = null;
  cut: Sliders = { threshold: 0.5, min_confidence: 0 };
  unsaved = 0;
  undone = 0;
  saved = "";
  /** What else the last edit changed. */
  note = "";
  /** Edits that were not saved. They stay on show until they are dismissed. */
  problems: string[] = [];
  trouble = "";
  /** Told when a card's event has split, grown or joined another. */
  succeeded: (item: Item, successors: Item[]) => void = () => {};
  private cards = new Map<Item, Held<Card>>();
  private pictures = new Map<string, Held<Picture>>();
  private polls = 0;
  private answered = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private done: Done[] = [];

  constructor(
    readonly job: string,
    readonly changed: () => void,
  ) {}

  call<R extends keyof Routes>(route: R, asked: Routes[R][0]): Promise<Routes[R][1]> {
    return call(`jobs/${this.job}/${route}`, asked);
  }

  async poll() {
    const [sent, round] = [this.queue, ++this.polls];
    try {
      const state = await this.call("state", {});
      if (round < this.answered) return; // a later one was quicker
      this.answered = round;
      const before = this.state;
      if (before && before.folder !== state.folder) location.replace("/"); // another job's server
      if (!before) this.done = JSON.parse(sessionStorage.getItem(`undo ${state.folder}`) ?? "[]");
      // While an edit is on its way, the count of edits says nothing about other tabs.
      if (before && (this.unsaved || sent !== this.queue)) state.edits = before.edits;
      const counters = ["version", "edits", "suggested"] as const;
      if (this.trouble || counters.some((name) => state[name] !== before?.[name])) {
        this.expire();
      }
      [this.state, this.trouble] = [state, ""];
      // An unmoved slider follows the model's own minimum, but never one that another tab chose.
      const [was, now] = [before?.cut?.min_confidence, state.cut?.min_confidence];
      const isModels = before?.minimum_is_models && state.minimum_is_models;
      if (isModels && now !== undefined && now !== was && this.cut.min_confidence === was) {
        this.setCut({ ...this.cut, min_confidence: now });
      }
    } catch (error) {
      this.trouble = (error as Error).message;
    }
    this.changed();
  }

  setCut(cut: Sliders) {
    this.cut = cut;
    this.expire();
    this.changed();
  }

  card = (item: Item) => this.cards.get(item)?.value;

  picture = (id: string) => this.pictures.get(id)?.value;

  /** Whether what is shown of a picture is at the present cut, and has every saved edit. */
  isCurrent = (id: string) => this.pictures.get(id)?.fresh === true && !this.asked.has(id);

  private asked = new Map<string, Held<Picture>>();

  async wantCards(items: Item[]) {
    const missing = items.filter((item) => !this.cards.get(item)?.fresh);
    if (!missing.length) return;
    const held = missing.map((item) => renew(this.cards, item, CARDS_KEPT));
    const group = { items: missing, cut: this.cut };
    const cards = await this.call("cards", group).catch((error) => this.failed(error));
    cards?.forEach((card, index) => {
      held[index]!.value = card ?? undefined;
      const isLatest = this.cards.get(missing[index]!) === held[index] && held[index]!.fresh;
      if (card?.successors.length && isLatest) this.succeeded(missing[index]!, card.successors);
    });
    this.changed();
  }

  /** In order: the one on show, and then those that may come next. */
  async wantPictures(ids: string[], live: () => boolean) {
    for (const id of ids) {
      if (!live()) return;
      if (!this.pictures.get(id)?.fresh) {
        const held = renew(this.pictures, id, PICTURES_KEPT);
        held.loaded = this.load(id, held);
      }
      await this.pictures.get(id)!.loaded;
    }
  }

  private async load(id: string, held: Held<Picture>) {
    held.image ??= Object.assign(new Image(), { src: pictureUrl(this.job, id, "large") });
    this.asked.set(id, held);
    const answer = this.call("picture", { id, cut: this.cut });
    held.value = (await answer.catch((error) => this.failed(error))) ?? held.value;
    if (this.asked.get(id) === held) this.asked.delete(id);
    this.changed();
    await held.image.decode().catch(() => {}); // the view itself says why
  }

  /** Edits are sent one by one, so each knows what the last made of its find. */
  edit(what: Edit, targets: Target[], label: string) {
    const [{ about, find }, cut] = [targets[0]!, this.cut];
    const seen = Math.min(...targets.map((x) => x.card.edits));
    const aimed = ({ about: { key, scope, others, pictures, boxes }, find, card }: Target) => ({
      edit: {
        event: key,
        scope,
        others,
        suggested: card.suggested,
        boxes: find ? [find.box] : boxes,
        ...what,
      },
      pictures,
    });
    this.send(label, async () => {
      const [first, ...also] = targets.map(aimed);
      const saved = await this.insist("edits", {
        ...first!,
        also,
        cut,
        seen,
        tab,
        serial: ++serial,
      });
      if (find && saved.box) find.box = saved.box;
      const { key, scope, cover } = about;
      this.done.push({ edits: [saved.edit], label, key, scope, cover });
      return [saved, targets.flatMap((x) => x.about.pictures)];
    });
  }

  /** A step that finds the animal joins `done`, which one undo takes back. Null if it fails. */
  follow(step: Omit<FollowRequest, "cut" | "tab" | "seen" | "serial">, done: Done) {
    const [cut, seen] = [this.cut, this.state!.edits];
    return this.send(done.label, async () => {
      const saved = await this.insist("follow", { ...step, cut, seen, tab, serial: ++serial });
      if (saved.edit) {
        done.edits.push(saved.edit);
        if (!this.done.includes(done)) this.done.push(done);
      }
      return [saved, [step.picture]];
    });
  }

  get undoable() {
    return this.done.length > 0 || this.unsaved > 0;
  }

  undo(show: (undone: Done) => void) {
    if (!this.undoable) return;
    this.send("Undo", async () => {
      const last = this.done.at(-1);
      if (!last) throw new Refusal("There is nothing more to undo.");
      let saved: Saved;
      do {
        const asked = { edit: last.edits.at(-1)!, tab, serial: ++serial };
        saved = await this.insist("undo", asked).catch((error) => {
          if (error instanceof Refusal) this.done.pop();
          throw error;
        });
        last.edits.pop();
      } while (last.edits.length);
      this.done.pop();
      this.undone++;
      show(last);
      return [saved, undefined, `Undid “${last.label}”`];
    });
  }

  /** Once every edit so far has been answered. */
  settled = () => this.queue;

  complain(problem: string) {
    if (!this.problems.includes(problem)) this.problems.push(problem);
    this.changed();
  }

  /** An edit may be saved though its answer is lost. The server tells a second try by its serial. */
  private async insist<R extends "edits" | "follow" | "undo">(
    route: R,
    asked: Routes[R][0],
  ): Promise<Saved> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.call(route, asked);
      } catch (error) {
        if (error instanceof Refusal || tries === TRIES) throw error;
        await pause(200 * tries);
      }
    }
  }

  private send(label: string, request: () => Promise<[Saved, string[]?, string?]>) {
    this.unsaved++;
    this.changed();
    const answer = this.queue.then(async () => {
      try {
        const [saved, pictures, said] = await request();
        if (saved.edit) {
          this.expire(saved.edit === this.state!.edits + 1 ? pictures : undefined);
          this.state = { ...this.state!, edits: saved.edit, reports_current: false };
        }
        [this.saved, this.note] = [saved.edit ? (said ?? label) : "", saved.note];
        return saved;
      } catch (error) {
        this.problems.push(`Not saved: ${label}. ${(error as Error).message}`);
        this.saved = this.note = "";
        this.expire();
        return null;
      } finally {
        sessionStorage.setItem(`undo ${this.state!.folder}`, JSON.stringify(this.done.slice(-200)));
        this.unsaved--;
        this.changed();
      }
    });
    return (this.queue = answer);
  }

  /** Counts up whenever something that was fetched may have changed. */
  epoch = 0;

  expire(ids?: string[]) {
    const touched = ids && new Set(ids);
    for (const [id, held] of this.pictures) held.fresh &&= !!touched && !touched.has(id);
    for (const [item, held] of this.cards) {
      // An event may have joined or left the one that was edited.
      held.fresh &&=
        !!touched && item.scope !== "event" && !item.pictures.some((id) => touched.has(id));
    }
    this.epoch++;
  }

  private failed(error: Error): undefined {
    // The next poll that is answered asks for everything again.
    if (!(error instanceof Refusal)) this.trouble = error.message;
    else this.complain(error.message);
  }
}

/** A new holder, so that an answer to an older question lands in one that is no longer used. */
function renew<K, T>(held: Map<K, Held<T>>, key: K, most: number): Held<T> {
  const renewed = { ...held.get(key), fresh: true };
  held.delete(key);
  held.set(key, renewed);
  if (held.size > most) held.delete(held.keys().next().value!);
  return renewed;
}
