import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "./api";

/** The page's place is kept in its address, so that a reload comes back to it. */
export const address = () => new URLSearchParams(location.hash.slice(1));

export function remember(values: Record<string, string | number | null>) {
  const now = address();
  for (const [name, value] of Object.entries(values)) {
    if (value === null || value === "") now.delete(name);
    else now.set(name, String(value));
  }
  history.replaceState(null, "", `#${now}`);
}

/** Asks now and then again and again. `ask` gives the milliseconds to wait, or null to stop. */
export function usePolling(ask: (live: () => boolean) => Promise<number | null>, deps: unknown[]) {
  useLayoutEffect(() => {
    let timer = 0;
    let live = true;
    const round = async () => {
      const wait = await ask(() => live).catch(() => 1000);
      if (live && wait !== null) timer = setTimeout(round, wait);
    };
    round();
    return () => {
      live = false;
      clearTimeout(timer);
    };
  }, deps);
}

export type Keys = Record<string, ((event: KeyboardEvent) => void) | false | undefined>;

const layers: { current: Keys }[][] = [[], [], []];

/** A key goes to the highest layer that knows it: the page, then the view, then a tool. */
export function useKeys(layer: 0 | 1 | 2, keys: Keys) {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    layers[layer]!.push(latest);
    return () => void layers[layer]!.splice(layers[layer]!.indexOf(latest), 1);
  }, []);
}

addEventListener("keydown", (event) => {
  const target = event.target as HTMLElement;
  if (document.querySelector("dialog[open]") || event.altKey) return;
  const arrow = event.key.startsWith("Arrow");
  const typing = target.matches("input:not([type=range]), select");
  if (typing && event.key === "Escape") target.blur();
  if (typing || (arrow && target.matches("input"))) return;
  if (target.matches("button, a, summary") && ["Enter", " "].includes(event.key)) return;
  const plain = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const name = event.ctrlKey || event.metaKey ? `Ctrl+${plain}` : plain;
  const act = layers.flat().findLast((keys) => keys.current[name])?.current[name];
  if (act) {
    event.preventDefault();
    act(event);
  }
});

// After a click or a choice, Enter and the letters should go on meaning what the page says.
addEventListener("click", (event) => {
  if (event.detail) (event.target as Element).closest("button")?.blur();
});

export function useSize(element: RefObject<HTMLElement | null>): Point {
  const [size, setSize] = useState<Point>([0, 0]);
  const measure = () => {
    if (element.current) setSize([element.current.clientWidth, element.current.clientHeight]);
  };
  useLayoutEffect(measure, []);
  useEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return size;
}

export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(high, value));
