// One tab's view of one job: what it has fetched, and the edits that it has sent.
import { call, pictureUrl, Refusal } from "./api";
import type { Card, Sliders, Edit, Item, JobState, Picture, Routes } from "./api";

const PICTURES_KEPT = 24;
const CARDS_KEPT = 2000;

/** A reload is a new tab to the server. A duplicated tab would share a stored name. */
const tab = Math.random().toString(36).slice(2, 10);

interface Held<T> {
  value?: T;
  fresh: boolean;
  /** Keeps the browser's decoded copy alive. */
  image?: HTMLImageElement;
}

export class Session {
  state: JobState | null = null;
  cut: Sliders = { threshold: 0.5, min_confidence: 0 };
  unsaved = 0;
  saved = "";
  /** Edits that were not saved. They stay on show until they are dismissed. */
  problems: string[] = [];
  trouble = "";
  private cards = new Map<Item, Held<Card>>();
  private pictures = new Map<string, Held<Picture>>();
  private queue = Promise.resolve();
  private done: { edit: number; label: string; picture: string }[] = [];

  constructor(
    readonly job: string,
    readonly changed: () => void,
  ) {}

  call<R extends keyof Routes>(route: R, asked: Routes[R][0]): Promise<Routes[R][1]> {
    return call(`jobs/${this.job}/${route}`, asked);
  }

  async poll() {
    const sent = this.queue;
    try {
      const state = await this.call("state", {});
      const before = this.state;
      if (before && before.folder !== state.folder) location.replace("/"); // another job's server
      if (!before) this.done = JSON.parse(sessionStorage.getItem(state.folder) ?? "[]");
      // While an edit is on its way, the count of edits says nothing about other tabs.
      if (before && (this.unsaved || sent !== this.queue)) state.edits = before.edits;
      if (this.trouble || state.version !== before?.version || state.edits !== before.edits) {
        this.expire();
      }
      [this.state, this.trouble] = [state, ""];
      // The model's own minimum is known from its first result on. An unmoved slider follows it.
      const [was, now] = [before?.cut?.min_confidence, state.cut?.min_confidence];
      if (now !== undefined && now !== was && this.cut.min_confidence === was) {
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
    cards?.forEach((card, index) => (held[index]!.value = card ?? undefined));
    this.changed();
  }

  /** In order: the one on show, and then those that may come next. */
  async wantPictures(ids: string[], live: () => boolean) {
    for (const id of ids) {
      if (!live()) return;
      if (this.pictures.get(id)?.fresh) continue;
      const held = renew(this.pictures, id, PICTURES_KEPT);
      held.image ??= Object.assign(new Image(), { src: pictureUrl(this.job, id, "large") });
      this.asked.set(id, held);
      const answer = this.call("picture", { id, cut: this.cut });
      held.value = (await answer.catch((error) => this.failed(error))) ?? held.value;
      if (this.asked.get(id) === held) this.asked.delete(id);
      this.changed();
      await held.image.decode().catch(() => {}); // the view itself says why
    }
  }

  /** `seen` is the last edit that the user had before them. Edits are sent one by one. */
  edit(edit: Edit, pictures: string[], label: string, picture: string, seen: number) {
    const body = { edit, pictures, cut: this.cut, seen, tab };
    this.send(label, async () => {
      const number = await this.call("edits", body);
      this.done.push({ edit: number, label, picture });
      return [number, pictures];
    });
  }

  get undoable() {
    return this.done.length > 0 || this.unsaved > 0;
  }

  undo(show: (picture: string) => void) {
    if (!this.undoable) return;
    this.send("Undo", async () => {
      const last = this.done.at(-1);
      if (!last) throw new Refusal("There is nothing more to undo.");
      const number = await this.call("undo", { edit: last.edit, tab }).catch((error) => {
        if (error instanceof Refusal) this.done.pop();
        throw error;
      });
      this.done.pop();
      show(last.picture);
      return [number, undefined, `Undid “${last.label}”`];
    });
  }

  private send(label: string, request: () => Promise<[number, string[]?, string?]>) {
    this.unsaved++;
    this.changed();
    this.queue = this.queue.then(async () => {
      try {
        const [number, pictures, said] = await request();
        this.expire(number === this.state!.edits + 1 ? pictures : undefined);
        this.state = { ...this.state!, edits: number, reports_current: false };
        this.saved = said ?? label;
      } catch (error) {
        this.problems.push(`Not saved: ${label}. ${(error as Error).message}`);
        this.saved = "";
        this.expire();
      }
      sessionStorage.setItem(this.state!.folder, JSON.stringify(this.done.slice(-200)));
      this.unsaved--;
      this.changed();
    });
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
    else if (!this.problems.includes(error.message)) this.problems.push(error.message);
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
