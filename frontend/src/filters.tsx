// Which cards are listed, in what order, and where the stored maps are cut.
import { useEffect, useRef, useState } from "preact/hooks";
import { address, remember } from "./address";
import type { Sliders, Filters, JobState, Tally, View } from "./api";
import type { Session } from "./session";
import { counted, number } from "./words";

const VIEWS = {
  events: "Events",
  species: "Species",
  pictures: "Pictures",
  repeats: "Repeats",
  sample: "Sample",
};
const CHOICES = {
  show: { all: "Everything", found: "With finds", empty: "Empty", failed: "Failed" },
  reviewed: {
    all: "Reviewed or not",
    no: "Not yet reviewed",
    yes: "Reviewed",
    disputed: "Reviewers disagree",
  },
  order: { doubt: "Doubtful first", name: "By name", time: "By time", sure: "Surest first" },
};

const EVENTS_SHOWN = { all: "Everything", found: "With animals", empty: "Rejected" };

/** Those that let everything pass. */
export const NO_FILTERS = {
  ...({ show: "all", reviewed: "all" } as const),
  ...{ camera: "", label: "", first_day: "", last_day: "", lowest: 0, highest: 1 },
};

export const labelsOf = (state: JobState) => [...new Set([...state.species, ...state.tags])];

export function filtersInAddress(state: JobState): Filters {
  const asked = address();
  const text = (name: string) => asked.get(name) ?? "";
  const among = <T extends string>(name: string, choices: Record<T, string>, usual: T) =>
    Object.hasOwn(choices, text(name)) ? (text(name) as T) : usual;
  return {
    view: among("view", VIEWS, state.timed || state.bursts ? "events" : "pictures"),
    show: among("show", CHOICES.show, "all"),
    reviewed: among("reviewed", CHOICES.reviewed, "all"),
    order: among("order", CHOICES.order, "doubt"),
    camera: text("camera"),
    label: labelsOf(state).includes(text("label")) ? text("label") : "",
    first_day: text("first_day"),
    last_day: text("last_day"),
    lowest: Number(text("lowest")) || 0,
    highest: Number(text("highest") || 1),
  };
}

interface Props {
  session: Session;
  filters: Filters;
  refilter: (changes: Partial<Filters>) => void;
  tally: Tally | null;
  listed: string;
  /** The large view needs the room. */
  brief: boolean;
  sortAgain: () => void;
}

export function FilterBar({ session, filters, refilter, tally, listed, brief, sortAgain }: Props) {
  const state = session.state!;
  const [unfolded, setUnfolded] = useState(false);
  const select = (name: keyof Filters, label: string, choices: [string, string][]) => (
    <select
      aria-label={label}
      value={filters[name]}
      onChange={(event) => refilter({ [name]: event.currentTarget.value })}
    >
      {choices.map(([value, text]) => (
        <option value={value}>{text}</option>
      ))}
    </select>
  );
  const named = (all: string, names: string[]) =>
    [["", all], ...names.map((x) => [x, x])] as [string, string][];
  const day = (name: "first_day" | "last_day", label: string) => (
    <label>
      {label}
      <input
        type="date"
        value={filters[name]}
        onChange={(event) => refilter({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  const slider = (name: keyof Sliders, label: string) => (
    <Probability
      slider
      label={label}
      value={session.cut[name]}
      set={(value) => {
        remember({ [name]: value });
        session.setCut({ ...session.cut, [name]: value });
      }}
    />
  );
  // The chosen one stays on show when its last card has gone, since it still filters.
  const labels = [...new Set([...labelsOf(state), filters.label])].filter(Boolean);
  const repeats = filters.view === "repeats";
  return (
    <nav class={unfolded ? "unfolded" : ""}>
      <div class="row">
        <div class="tabs">
          {Object.entries(VIEWS).map(([view, label]) => (
            <button
              aria-pressed={filters.view === view}
              onClick={() => refilter({ view: view as View, show: "all" })}
            >
              {label}
            </button>
          ))}
        </div>
        <button class="narrow" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          Filters
        </button>
        <div class="row folding">
          {slider("threshold", "Threshold")}
          {slider("min_confidence", "Minimum confidence")}
        </div>
        {tally && <Passing {...{ tally, refilter }} />}
      </div>
      {!brief && filters.view !== "sample" && (
        <div class="row folding">
          {filters.view === "pictures" && select("show", "Show", Object.entries(CHOICES.show))}
          {filters.view === "events" && select("show", "Show", Object.entries(EVENTS_SHOWN))}
          {select("reviewed", "Reviewed", Object.entries(CHOICES.reviewed))}
          {state.cameras.length > 1 &&
            select("camera", "Camera", named("All cameras", state.cameras))}
          {!repeats && (
            <>
              {labels.length > 0 &&
                select("label", "Species or tag", named("Any species or tag", labels))}
              {state.timed && day("first_day", "From")}
              {state.timed && day("last_day", "until")}
              <Probability
                label="Confidence from"
                value={filters.lowest}
                set={(lowest) => refilter({ lowest })}
              />
              <Probability
                label="up to"
                value={filters.highest}
                set={(highest) => refilter({ highest })}
              />
              {filters.view !== "species" &&
                select("order", "Order", Object.entries(CHOICES.order))}
            </>
          )}
          <button onClick={sortAgain} title="Cards keep their places while you work, until this">
            List again <kbd>R</kbd>
          </button>
          {listed && <span class="quiet">{listed} listed</span>}
        </div>
      )}
    </nav>
  );
}

function Passing({ tally, refilter }: { tally: Tally; refilter: Props["refilter"] }) {
  const failures = () => refilter({ ...NO_FILTERS, view: "pictures", show: "failed" });
  if (tally.counted < 1) {
    return (
      <span class="tally" data-testid="tally">
        Counting, {Math.floor(100 * tally.counted)}%
      </span>
    );
  }
  return (
    <span class="tally" data-testid="tally">
      {counted(tally.finds, "find")} in {number(tally.with_finds)} of{" "}
      {counted(tally.pictures, "picture")}
      {` · ${number(tally.reviewed)} reviewed `}
      {tally.failed > 0 && (
        <button class="failed" onClick={failures}>
          {number(tally.failed)} failed
        </button>
      )}
    </span>
  );
}

interface ProbabilityProps {
  label: string;
  value: number;
  set: (value: number) => void;
  slider?: boolean;
}

/** What is typed counts after a pause, and only if it is a probability: "0" may become "0.7". */
function Probability({ label, value, set, slider }: ProbabilityProps) {
  const [text, setText] = useState(String(value));
  const latest = useRef(set);
  latest.current = set;
  const typed = text.trim() ? Number(text.replace(",", ".")) : NaN;
  const valid = typed >= 0 && typed <= 1;
  useEffect(() => {
    if (!valid || typed === value) return;
    const timer = setTimeout(() => latest.current(typed), 350);
    return () => clearTimeout(timer);
  }, [text]);
  useEffect(() => void (typed === value || setText(String(value))), [value]);
  const take = (event: Event) => setText((event.currentTarget as HTMLInputElement).value);
  return (
    <label>
      {label}
      {slider && (
        <input
          type="range"
          aria-hidden
          tabIndex={-1}
          min={0}
          max={1}
          step={0.01}
          value={valid ? typed : value}
          onInput={take}
        />
      )}
      <input
        class="probability"
        inputMode="decimal"
        aria-label={label}
        aria-invalid={!valid}
        title="From 0 to 1"
        value={text}
        onInput={take}
        onBlur={() => valid || setText(String(value))}
      />
    </label>
  );
}
