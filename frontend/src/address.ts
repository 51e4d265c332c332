// The page's place is kept in its address, so that a reload comes back to it and Back steps back.
import { useLayoutEffect, useRef } from "preact/hooks";

type Values = Record<string, string | number | null>;

export const address = () => new URLSearchParams(location.hash.slice(1));

function changed(values: Values): string {
  const now = address();
  for (const [name, value] of Object.entries(values)) {
    if (value === null || value === "") now.delete(name);
    else now.set(name, String(value));
  }
  return `#${now}`;
}

export function remember(values: Values) {
  try {
    history.replaceState(history.state, "", changed(values));
  } catch {
    // Safari and Firefox allow only so many changes a second, and a held arrow key makes more.
  }
}

/** Back returns to the place before. A step that the page itself took back is used again. */
export function step(values: Values) {
  history[history.state === "spare" ? "replaceState" : "pushState"](null, "", changed(values));
}

export function stepBack(values: Values) {
  history.replaceState("spare", "", changed(values));
}

/** After Back, Forward, or a link within the page. */
export function useNavigation(moved: () => void) {
  const latest = useRef(moved);
  latest.current = moved;
  useLayoutEffect(() => {
    const listener = () => latest.current();
    addEventListener("popstate", listener);
    return () => removeEventListener("popstate", listener);
  }, []);
}

export function useLeavingGuard(busy: boolean) {
  useLayoutEffect(() => {
    const listener = (event: Event) => event.preventDefault();
    if (busy) addEventListener("beforeunload", listener);
    return () => removeEventListener("beforeunload", listener);
  }, [busy]);
}
