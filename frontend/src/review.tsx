// A job's page: the list that the filters give, as a grid or one picture at a time.
import { useEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { Actions } from "./actions";
import type { Sliders, Filters, Tally } from "./api";
import { CardList } from "./card_list";
import { FilterBar, firstFilters, NOUNS } from "./filters";
import { Grid } from "./grid";
import { Header } from "./header";
import { address, remember, useKeys, usePolling } from "./hooks";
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

function firstCut(job: Sliders): Sliders {
  const asked = (name: keyof Sliders) => {
    const value = Number(address().get(name) ?? NaN);
    return value >= 0 && value <= 1 ? value : job[name];
  };
  return { threshold: asked("threshold"), min_confidence: asked("min_confidence") };
}

function Listing({ session }: { session: Session }) {
  const state = session.state!;
  useMemo(() => (session.cut = firstCut(state.cut!)), []);
  const [filters, setFilters] = useState<Filters>(() => firstFilters(state));
  const [tally, setTally] = useState<Tally | null>(null);
  const [open, setOpen] = useState(address().has("open"));
  const [sorted, sortAgain] = useReducer((count: number) => count + 1, 0);
  const [last, setLast] = useState(false);
  const { cut } = session;
  // A list is only final once every map has been cut at this setting.
  const [counted, setCounted] = useState(0);
  const list = useMemo(() => new CardList(session, address().get("at")), []);
  const { items, index } = list;
  const item = items?.[index];

  useMemo(() => (list.inUse = false), [filters, sorted]);
  useMemo(() => (list.inUse &&= open), [cut]);
  usePolling(
    async (live) => {
      await list.load(filters, live);
      if (!live()) return null;
      if (!list.inUse) setLast(false);
      list.inUse ||= open && list.items!.length > 0;
      return null;
    },
    [filters, sorted, cut, state.version, counted],
  );
  const counting = useRef(false);
  usePolling(
    async (live) => {
      if (!items) return null;
      if (tally && !counting.current) await new Promise((done) => setTimeout(done, 300));
      if (!live()) return null;
      const answer = await session.call("tally", cut);
      if (!live()) return null;
      if (answer.counted === 1 && (counting.current || !list.isFinal)) {
        session.expire();
        setCounted((count) => count + 1);
      }
      counting.current = answer.counted < 1;
      setTally(answer);
      return counting.current ? 50 : null;
    },
    [state.edits, state.version, cut, !items],
  );
  useEffect(() => {
    if (items) remember({ at: (list.inUse && item?.cover) || null, open: open ? 1 : null });
  }, [item, open]);

  const go = (to: number) => {
    setLast(to >= items!.length && list.isWhole);
    list.go(to);
  };
  const refilter = (changes: Partial<Filters>) => {
    remember(changes);
    if (changes.view) list.items = null;
    setFilters({ ...filters, ...changes });
  };
  const undo = () => session.undo((picture) => list.show(picture));
  const enter = (to: number) => [go(to), setOpen(true)];
  useKeys(0, { u: undo, "Ctrl+z": undo, r: () => sortAgain(undefined) });

  const noun = NOUNS[filters.view];
  const card = item && session.card(item);
  return (
    <>
      <FilterBar
        {...{ session, filters, refilter, tally }}
        brief={open && !!item}
        listed={list.listed}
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
        <Viewer
          {...{ session, items, index, go, noun, undo }}
          listed={list.listed}
          close={() => setOpen(false)}
        />
      )}
      {items && item && !open && (
        <>
          <Grid {...{ session, items, index, go, enter }} reached={(place) => list.reach(place)} />
          <footer>
            <Actions
              {...{ session, undo }}
              target={
                card && {
                  about: item,
                  noun: item.scope === "video" ? "video" : noun,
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
