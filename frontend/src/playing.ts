// Playing a video or a burst: its pictures in turn, each with its own outlines.
import { useEffect, useRef } from "preact/hooks";
import { pause } from "./hooks";
import type { Session } from "./session";

const BURST_STEP = 400; // milliseconds

/** `show` is given the next place in `strip`, or null after the last. */
export function usePlaying(
  playing: boolean,
  session: Session,
  strip: string[],
  frame: number,
  show: (frame: number | null) => void,
) {
  const stride = useRef(1); // frames are left out where they come slower than the video runs
  useEffect(() => {
    if (!playing) return;
    let live = true;
    const next = Math.min(frame + stride.current, strip.length - 1);
    const advance = async () => {
      const start = performance.now();
      await session.wantPictures([strip[frame]!, strip[next]!], () => live);
      const [from, to] = [frame, next].map((x) => session.picture(strip[x]!)?.seconds ?? NaN);
      const [due, taken] = [1000 * (to! - from!), performance.now() - start];
      stride.current = Math.ceil(((next - frame) * Math.min(taken, 250)) / due) || 1;
      await pause((due || BURST_STEP) - taken);
      if (live) show(next);
    };
    if (next > frame) advance();
    else show(null);
    return () => void (live = false);
  }, [playing, frame]);
}
