// Drawing on the picture, by pointer or by keyboard. Coordinates are the picture's pixels.
import { useState } from "preact/hooks";
import type { Box, Point, Stroke } from "./api";
import { clamp } from "./hooks";
import { useKeys } from "./keys";

export type Tool = "move" | "box" | "click" | "brush";

const STEP = 12; // screen pixels for each press of an arrow
const SMALLEST_BOX = 5; // screen pixels: less is a click

interface Surface {
  size: Point;
  /** Screen pixels to one of the picture's. */
  scale: number;
  centre: Point;
  pointOf: (event: MouseEvent) => Point;
}

export function Rectangle({ box: [x, y, right, bottom], kind }: { box: Box; kind: string }) {
  return <rect class={kind} x={x} y={y} width={right - x} height={bottom - y} />;
}

function arrows(scale: number, move: (step: Point, event: KeyboardEvent) => void) {
  const by = (x: number, y: number) => (event: KeyboardEvent) =>
    move([(x * STEP) / scale, (y * STEP) / scale], event);
  return { ArrowLeft: by(-1, 0), ArrowRight: by(1, 0), ArrowUp: by(0, -1), ArrowDown: by(0, 1) };
}

const capture = (event: PointerEvent) =>
  (event.target as Element).setPointerCapture(event.pointerId);

export function BoxTool({
  size,
  scale,
  centre,
  pointOf,
  drawn,
}: Surface & { drawn: (box: Box) => void }) {
  const half = 60 / scale;
  const [[from, to], setCorners] = useState<[Point, Point]>([
    [centre[0] - half, centre[1] - half],
    [centre[0] + half, centre[1] + half],
  ]);
  const [dragging, setDragging] = useState(false);
  const boxTo = (corner: Point) => {
    const inside = (pick: typeof Math.min, axis: 0 | 1) =>
      Math.round(clamp(pick(from[axis], corner[axis]), 0, size[axis]));
    return [
      inside(Math.min, 0),
      inside(Math.min, 1),
      inside(Math.max, 0),
      inside(Math.max, 1),
    ] as Box;
  };
  const finish = (box: Box) => {
    setDragging(false);
    if (Math.min(box[2] - box[0], box[3] - box[1]) * scale >= SMALLEST_BOX) drawn(box);
  };
  useKeys(2, {
    Enter: () => finish(boxTo(to)),
    ...arrows(scale, ([x, y], event) =>
      setCorners([event.shiftKey ? from : [from[0] + x, from[1] + y], [to[0] + x, to[1] + y]]),
    ),
  });
  return (
    <>
      <Rectangle box={boxTo(to)} kind="drawing" />
      <rect
        class="surface"
        x={-size[0]}
        y={-size[1]}
        width={3 * size[0]}
        height={3 * size[1]}
        onPointerDown={(event) => {
          capture(event);
          setDragging(true);
          setCorners([pointOf(event), pointOf(event)]);
        }}
        onPointerMove={(event) => dragging && setCorners([from, pointOf(event)])}
        onPointerUp={(event) => dragging && finish(boxTo(pointOf(event)))}
      />
    </>
  );
}

interface ClickProps extends Surface {
  clicks: [Point, boolean][];
  /** A click says "not this". */
  erase: boolean;
  clicked: (point: Point, on: boolean) => void;
}

export function ClickTool({ size, scale, centre, pointOf, clicks, erase, clicked }: ClickProps) {
  const [at, setAt] = useState(centre);
  const inside = ([x, y]: Point): Point => [clamp(x, 0, size[0] - 1), clamp(y, 0, size[1] - 1)];
  useKeys(2, {
    " ": () => clicked(inside(at), !erase),
    ...arrows(scale, ([x, y]) => setAt(inside([at[0] + x, at[1] + y]))),
  });
  const click = (event: MouseEvent) => {
    event.preventDefault();
    const on = !erase && !event.shiftKey && event.type === "click";
    if (event.detail < 2) clicked(inside(pointOf(event)), on);
  };
  return (
    <>
      {clicks.map(([[x, y], on]) => (
        <circle class={on ? "click painting" : "click erasing"} cx={x} cy={y} r={4 / scale} />
      ))}
      <circle class={erase ? "erasing" : "painting"} cx={at[0]} cy={at[1]} r={7 / scale} />
      <rect
        class="surface"
        width={size[0]}
        height={size[1]}
        onPointerMove={(event) => setAt(pointOf(event))}
        onClick={click}
        onContextMenu={click}
      />
    </>
  );
}

export function BrushTool({
  size,
  scale,
  centre,
  pointOf,
  erase,
  brushed,
}: Surface & { erase: boolean; brushed: (stroke: Stroke) => void }) {
  const [at, setAt] = useState(centre);
  const [screenRadius, setScreenRadius] = useState(14);
  const [points, setPoints] = useState<Point[]>([]);
  const radius = screenRadius / scale;
  const resize = (factor: number) => () => setScreenRadius(clamp(screenRadius * factor, 2, 120));
  useKeys(2, {
    "[": resize(1 / 1.4),
    "]": resize(1.4),
    " ": () => brushed({ points: [at], radius, erase }),
    ...arrows(scale, ([x, y]) =>
      setAt([clamp(at[0] + x, 0, size[0]), clamp(at[1] + y, 0, size[1])]),
    ),
  });
  const kind = erase ? "erasing" : "painting";
  return (
    <>
      <polyline class={kind} points={points.join(" ")} stroke-width={2 * radius} />
      <circle class={kind} cx={at[0]} cy={at[1]} r={radius} />
      <rect
        class="surface"
        width={size[0]}
        height={size[1]}
        onPointerDown={(event) => [capture(event), setPoints([pointOf(event)])]}
        onPointerMove={(event) => {
          setAt(pointOf(event));
          if (points.length) setPoints([...points, pointOf(event)]);
        }}
        onPointerUp={(event) => {
          if (points.length) brushed({ points: [...points, pointOf(event)], radius, erase });
          setPoints([]);
        }}
      />
    </>
  );
}
