import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "./api";

export const pause = (milliseconds: number) =>
  new Promise((done) => setTimeout(done, milliseconds));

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
