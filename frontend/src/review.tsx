// A job's page: the list that the filters give, as a grid or one picture at a time.
import { useEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { address, remember, step, stepBack, useLeavingGuard, useNavigation } from "./address";
import { Refusal } from "./api";
import type { Sliders, Filters, Tally } from "./api";
import { CardList } from "./card_list";
import { FilterBar, filtersInAddress, labelsOf, NO_FILTERS } from "./filters";
import { Grid } from "./grid";
import { Header } from "./header";
import { pause, usePolling } from "./hooks";
import { useKeys } from "./keys";
import { NamingPanel } from "./naming";
import { SamplePanel } from "./sample";
import { Session } from "./session";
import { Viewer } from "./viewer";

export function Review({ job, mayStart }: { job: string; mayStart: boolean }) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const session = useMemo(() => new Session(job, () => redraw(undefined)), [job]);
  const { state } = session;

  usePolling(async () => {
    await session.poll();
    return session.state?.done ? 1500 : 400;
  }, []);
  useLeavingGuard(session.unsaved > 0);
  useEffect(() => void (document.title = `${state?.name ?? ""} · zoomnext`), [state?.name]);

  return (
    <div class="review">
      <Header session={session} mayStart={mayStart} />
      {state?.cut && state.done > 0 && <Listing session={session} />}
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
  // A lone photo or video opens large.
  useMemo(
    () => state.files === 1 && !address().has("view") && step({ view: "pictures", open: 1 }),
    [],
  );
  const [filters, setFilters] = useState<Filters>(() => filtersInAddress(state));
  const [tally, setTally] = useState<Tally | null>(null);
  const [open, setOpen] = useState(() => address().has("open"));
  const [last, setLast] = useState(false);
  const { cut } = session;
  // A list is only final once every map has been cut at this setting.
  const [counted, setCounted] = useState(0);
  const list = useMemo(() => new CardList(session, address().get("at")), []);
  const job = useMemo(() => address().get("job"), []);
  const { items, index } = list;
  const item = items?.[index];

  useMemo(() => ([list.inUse, list.isStale] = [false, true]), [filters]);
  useMemo(() => (list.inUse &&= open), [cut]);
  usePolling(
    async (live) => {
      await list.load(filters, live).catch((error) => {
        if (error instanceof Refusal) session.complain(error.message);
        throw error; // and so it is tried again
      });
      if (!live()) return null;
      if (!list.inUse) setLast(false);
      list.inUse ||= open && list.items!.length > 0;
      return null;
    },
    [filters, cut, state.version, counted],
  );
  const counting = useRef(false);
  usePolling(
    async (live) => {
      if (!items) return null;
      if (tally && !counting.current) await pause(300);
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
    if (items) remember({ at: (list.inUse && item?.cover) || null });
  }, [item, list.inUse]);
  const isMoved = JSON.stringify(cut) !== JSON.stringify(state.cut);
  useNavigation(() => {
    if (address().get("job") !== job) return;
    const now = filtersInAddress(state);
    if (JSON.stringify(now) !== JSON.stringify(filters)) {
      list.items = null;
      setFilters(now);
    }
    setOpen(address().has("open"));
    remember({ ...(isMoved && cut), at: list.items?.[index]?.cover ?? null });
  });

  const go = (to: number) => {
    setLast(to >= items!.length && list.isWhole);
    list.go(to);
  };
  const refilter = (changes: Partial<Filters>) => {
    if (changes.view) list.items = null;
    (changes.view && changes.view !== filters.view ? step : remember)(changes);
    setFilters({ ...filters, ...changes });
  };
  const listAgain = () =>
    refilter({ label: labelsOf(state).includes(filters.label) ? filters.label : "" });
  const enlarge = () => {
    if (!address().has("open")) step({ open: 1 });
    setOpen(true);
  };
  const close = () => [stepBack({ open: null }), setOpen(false)];
  const undo = () =>
    session.undo((undone) => {
      list.show(undone);
      if (list.items && list.shown !== list.items[list.index]!.cover) enlarge();
    });
  const enter = (to: number) => [go(to), enlarge()];
  useKeys(0, { u: undo, "Ctrl+z": undo, r: listAgain });

  const isFiltered = Object.entries(NO_FILTERS).some(([x, y]) => filters[x as keyof Filters] !== y);
  return (
    <>
      <FilterBar
        {...{ session, filters, refilter, tally }}
        brief={open && !!item}
        listed={list.listed}
        sortAgain={listAgain}
      />
      {filters.view === "sample" && <SamplePanel session={session} drawn={listAgain} />}
      {filters.view === "species" && !open && <NamingPanel session={session} />}
      {last && <p class="notice">That was the last of this list.</p>}
      {items && !item && filters.view !== "sample" && (
        <p class="notice row">
          {isFiltered
            ? "Nothing passes these filters."
            : `No ${filters.view === "species" ? "animals" : filters.view}${state.running ? " yet" : ""}.`}
          {isFiltered && <button onClick={() => refilter(NO_FILTERS)}>Clear the filters</button>}
        </p>
      )}
      {items && item && open && <Viewer {...{ session, list, go, undo, close }} />}
      {items && item && !open && (
        <Grid {...{ session, list, go, enter, undo }} close={filters.view === "species"} />
      )}
    </>
  );
}
