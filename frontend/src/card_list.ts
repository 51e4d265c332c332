// The cards that the filters give, fetched a part at a time as the user nears the end.
import type { Filters, Item, ListPart } from "./api";
import { clamp } from "./hooks";
import type { Done, Session } from "./session";
import { number } from "./words";

const AHEAD = 40;
/** How far a reload looks for the picture that it left. */
const MOST_SEARCHED = 6000;

export class CardList {
  items: Item[] | null = null;
  index = 0;
  /** Which of the card's pictures the large view shows, if not its cover. */
  picture: string | null = null;
  /** Counts the moves to a card, whose place may change under it. */
  visit = 0;
  /** The keys of the cards that the next correction is about, in place of the present one. */
  marked = new Set<string>();
  /** The user has begun on this list, so its cards keep their places. New ones join at the end. */
  inUse = false;
  /** The filters have changed, and what is on show is the list from before. */
  isStale = false;
  private part: ListPart | null = null;
  private next: ((after: ListPart["next"]) => Promise<ListPart | null>) | null = null;
  private needed = 0;
  private extending = false;

  constructor(
    private session: Session,
    private wanted: string | null,
  ) {
    session.succeeded = (item, successors) => this.replace(item, successors);
  }

  get isWhole() {
    return !this.part?.next;
  }

  get isFinal() {
    return this.part?.is_final ?? true;
  }

  get listed() {
    if (!this.items || !this.part) return "";
    const count = Math.max(this.items.length, this.isWhole ? 0 : this.part.listed);
    return `${this.part.is_more && !this.isWhole ? "over " : ""}${number(count)}`;
  }

  async load(filters: Filters, live: () => boolean) {
    const { cut } = this.session;
    const next = async (after: ListPart["next"]) => {
      const part = await this.session.call("items", { filters, cut, after });
      return live() ? part : null;
    };
    let part = await next(null);
    let items = part?.items ?? [];
    const place = () => items.findIndex((x) => x.pictures.includes(this.wanted!));
    while (this.wanted && part?.next && place() < 0 && items.length < MOST_SEARCHED) {
      part = await next(part.next);
      items = merged(items, part?.items ?? []);
    }
    if (!part) return;
    if (this.inUse && this.items) items = merged(this.items, items);
    else {
      [this.index, this.needed, this.picture] = [Math.max(0, place()), 0, null];
      this.visit++;
      this.marked.clear();
    }
    this.isStale = false;
    [this.items, this.part, this.next, this.wanted] = [items, part, next, null];
    this.session.changed();
    this.reach(this.index);
  }

  go(to: number) {
    [this.inUse, this.picture] = [true, null];
    this.visit++;
    this.index = clamp(to, 0, this.items!.length - 1);
    this.session.changed();
    this.reach(to);
  }

  /** The cards from `first` to `last`, in either order. */
  mark(first: number, last: number, marked = true) {
    for (const { key } of this.items!.slice(Math.min(first, last), Math.max(first, last) + 1)) {
      this.marked[marked ? "add" : "delete"](key);
    }
    this.inUse = true;
    this.session.changed();
  }

  unmark() {
    this.marked.clear();
    this.session.changed();
  }

  flick(picture: string) {
    this.picture = picture;
    this.session.changed();
  }

  /** A picture that the filters leave out gets a card at the present place. */
  show({ key, scope, cover }: Done) {
    if (!this.items) return void (this.wanted = cover);
    const holds = (item: Item) => item.pictures.includes(cover);
    const places = [
      this.items.findIndex((x) => x.key === key && holds(x)),
      this.items[this.index] && holds(this.items[this.index]!) ? this.index : -1,
      this.items.findIndex(holds),
    ];
    const place = places.find((x) => x >= 0);
    if (place === undefined) {
      const own = { key: cover, pictures: [cover], cover, boxes: null, others: [] };
      this.items = this.items.toSpliced(this.index, 0, { ...own, scope: "picture" });
    }
    if (place !== this.index || scope !== "picture" || cover !== this.shown) {
      this.go(place ?? this.index);
    }
    if (scope === "picture") this.flick(cover);
  }

  get shown() {
    return this.picture ?? this.items?.[this.index]?.cover;
  }

  /** No card is taken away, so none comes under a key that was meant for another. */
  private replace(item: Item, [first, ...others]: Item[]) {
    const place = this.items?.indexOf(item) ?? -1;
    if (place < 0) return;
    const added = others.filter((x) => !this.items!.some((y) => y !== item && y.key === x.key));
    this.items = this.items!.toSpliced(place, 1, first!, ...added);
    if (this.marked.delete(item.key)) this.marked.add(first!.key);
    if (place < this.index) this.index += added.length;
  }

  async reach(place: number) {
    this.needed = Math.max(this.needed, place + AHEAD);
    if (this.extending) return;
    this.extending = true;
    while (this.items && this.part?.next && this.items.length < this.needed) {
      const before = this.part;
      const part = await this.next!(before.next).catch(() => null);
      if (this.part !== before) continue; // it was listed again meanwhile
      if (!part || !this.items) break;
      [this.items, this.part] = [merged(this.items, part.items), part];
      this.session.changed();
    }
    this.extending = false;
  }
}

function merged(shown: Item[], latest: Item[]): Item[] {
  const unplaced = new Map(latest.map((item) => [item.key, item]));
  const rejected = new Map(latest.filter(isRejected).map((item) => [item.cover, item.key]));
  const kept = shown.map((item) => {
    const now = unplaced.get(item.key);
    unplaced.delete(item.key);
    for (const picture of item.pictures) unplaced.delete(rejected.get(picture)!);
    return now && now.pictures.length > item.pictures.length ? now : item;
  });
  return [...kept, ...unplaced.values()];
}

/** Its key is not that of the event that it was, which may still be on show. */
const isRejected = (item: Item) => item.key.startsWith("rejected");
