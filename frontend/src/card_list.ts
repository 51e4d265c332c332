// The cards that the filters give, fetched a part at a time as the user nears the end.
import type { Filters, Item, ListPart } from "./api";
import { clamp } from "./hooks";
import type { Session } from "./session";
import { number } from "./words";

const AHEAD = 40;
/** How far a reload looks for the picture that it left. */
const MOST_SEARCHED = 6000;

export class CardList {
  items: Item[] | null = null;
  index = 0;
  /** The user has begun on this list, so its cards keep their places. New ones join at the end. */
  inUse = false;
  private part: ListPart | null = null;
  private next: ((after: ListPart["next"]) => Promise<ListPart | null>) | null = null;
  private needed = 0;
  private extending = false;

  constructor(
    private session: Session,
    private wanted: string | null,
  ) {}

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
    else [this.index, this.needed] = [Math.max(0, place()), 0];
    [this.items, this.part, this.next, this.wanted] = [items, part, next, null];
    this.session.changed();
    this.reach(this.index);
  }

  go(to: number) {
    this.inUse = true;
    this.index = clamp(to, 0, this.items!.length - 1);
    this.session.changed();
    this.reach(to);
  }

  show(picture: string) {
    const place = this.items!.findIndex((x) => x.pictures.includes(picture));
    if (place >= 0) this.go(place);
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
  const kept = shown.map((item) => {
    const now = unplaced.get(item.key);
    unplaced.delete(item.key);
    return now && now.pictures.length > item.pictures.length ? now : item;
  });
  return [...kept, ...unplaced.values()];
}
