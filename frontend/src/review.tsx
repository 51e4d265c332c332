// A job's page: the list that the filters give, as a grid or one picture at a time.
import { useEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { Actions } from "./actions";
import type { Cut, Filters, Item, Tally } from "./api";
import { FilterBar, firstFilters, NOUNS } from "./filters";
import { Grid } from "./grid";
import { Header } from "./header";
import { address, clamp, remember, useKeys, usePolling } from "./hooks";
import { SamplePanel } from "./sample";
import { Session } from "./session";
import { Viewer } from "./viewer";

export function Review({ job, mayStart }: { job: string; mayStart: boolean }) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const session = useMemo(() => new Session(job, () => redraw(undefined)), [job]);
  const { state } = session;

  usePolling(async () => {
    await session.poll();
    return session.state?.cut ? 1500 : 400;
  }, []);
  useEffect(() => {
    onbeforeunload = (event) => void (session.unsaved && event.preventDefault());
    document.title = `${state?.name ?? ""} · zoomnext`;
  }, [state?.name]);

  return (
    <div class="review">
      <Header session={session} mayStart={mayStart} />
      {state?.cut && <Listing session={session} />}
    </div>
  );
}

function firstCut(job: Cut): Cut {
  const asked = (name: keyof Cut) => {
    const value = Number(address().get(name) ?? NaN);
    return value >= 0 && value <= 1 ? value : job[name];
  };
  return { threshold: asked("threshold"), min_confidence: asked("min_confidence") };
}

/** Cards keep their places under the user's hands. New ones join at the end. */
function merged(shown: Item[], latest: Item[]): Item[] {
  const key = (item: Item) => `${item.pictures[0]} ${item.boxes?.[0]}`;
  const unplaced = new Map(latest.map((item) => [key(item), item]));
  const kept = shown.map((item) => {
    const now = unplaced.get(key(item));
    unplaced.delete(key(item));
    return now && now.pictures.length > item.pictures.length ? now : item;
  });
  return [...kept, ...unplaced.values()];
}

function Listing({ session }: { session: Session }) {
  const state = session.state!;
  useMemo(() => (session.cut = firstCut(state.cut!)), []);
  const [filters, setFilters] = useState<Filters>(() => firstFilters(state));
  const [items, setItems] = useState<Item[] | null>(null);
  const [tally, setTally] = useState<Tally | null>(null);
  const [index, setIndex] = useState(0);
  const [open, setOpen] = useState(address().has("open"));
  const [sorted, sortAgain] = useReducer((count: number) => count + 1, 0);
  const [last, setLast] = useState(false);
  // `inUse`: the user has begun on this list. `wanted`: a picture to find in the next one.
  const list = useRef({ inUse: false, wanted: address().get("at"), items });
  const item = items?.[index];
  const { cut } = session;

  useMemo(() => (list.current.inUse = false), [filters, sorted]);
  useMemo(() => (list.current.inUse &&= open), [cut]);
  // A list is only final once every map has been cut at this setting.
  const [counted, setCounted] = useState(
    cut.threshold === state.cut!.threshold && cut.min_confidence === state.cut!.min_confidence
      ? cut
      : null,
  );
  usePolling(
    async (live) => {
      const latest = await session.call<Item[]>("items", { filters, cut });
      if (!live()) return null;
      const { inUse, wanted, items: shown } = list.current;
      const next = inUse && shown ? merged(shown, latest) : latest;
      if (!inUse) {
        const place = wanted ? next.findIndex((x) => x.pictures.includes(wanted)) : 0;
        setIndex(Math.max(0, place));
        setLast(false);
      }
      list.current = { inUse: inUse || (open && next.length > 0), wanted: null, items: next };
      setItems(next);
      return null;
    },
    [filters, sorted, cut, state.version, counted],
  );
  // Each request cuts some more of the maps, so nothing is counted when nobody is looking.
  usePolling(
    async (live) => {
      if (!items) return null;
      if (tally && counted === cut) await new Promise((done) => setTimeout(done, 500));
      if (!live()) return null;
      const answer = await session.call<Tally>("tally", cut);
      if (!live()) return null;
      if (answer.counted === 1) setCounted(cut);
      setTally(answer);
      return answer.counted < 1 ? 50 : null;
    },
    [state.edits, state.version, cut, !items],
  );
  useEffect(() => {
    if (items) remember({ at: (list.current.inUse && item?.cover) || null, open: open ? 1 : null });
  }, [item, open]);

  const go = (to: number) => {
    list.current.inUse = true;
    setLast(to >= items!.length);
    setIndex(clamp(to, 0, items!.length - 1));
  };
  const show = (picture: string) => {
    const place = list.current.items!.findIndex((x) => x.pictures.includes(picture));
    if (place >= 0) setIndex(place);
  };
  const refilter = (changes: Partial<Filters>) => {
    remember(changes);
    if (changes.view) setItems((list.current.items = null));
    setFilters({ ...filters, ...changes });
  };
  const undo = () => session.undo(show);
  const enter = (to: number) => [go(to), setOpen(true)];
  useKeys(0, { u: undo, "Ctrl+z": undo, r: () => sortAgain(undefined) });

  const noun = NOUNS[filters.view];
  const card = item && session.card(item);
  return (
    <>
      <FilterBar
        {...{ session, filters, refilter, tally }}
        brief={open && !!item}
        listed={items?.length ?? null}
        sortAgain={() => sortAgain(undefined)}
      />
      {filters.view === "sample" && (
        <SamplePanel session={session} drawn={() => sortAgain(undefined)} />
      )}
      {last && <p class="notice">That was the last of this list.</p>}
      {items && !item && filters.view !== "sample" && (
        <p class="notice">
          {state.running ? `No ${noun} yet.` : `No ${noun} passes these filters.`}
        </p>
      )}
      {items && item && open && (
        <Viewer {...{ session, items, index, go, noun, undo }} close={() => setOpen(false)} />
      )}
      {items && item && !open && (
        <>
          <Grid {...{ session, items, index, go, enter }} />
          <footer>
            <Actions
              {...{ session, undo }}
              target={
                card && {
                  edit: { ...item, group: filters.view === "events" || item.pictures.length > 1 },
                  noun: filters.view === "pictures" && item.pictures.length > 1 ? "video" : noun,
                  card,
                  cover: item.cover,
                }
              }
              acted={(settles) => go(index + Number(settles))}
            />
            <button onClick={() => enter(index)}>
              Open <kbd>Enter</kbd>
            </button>
          </footer>
        </>
      )}
    </>
  );
}
