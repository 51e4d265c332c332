// A picture that zooms and pans, under its outlines.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pictureUrl } from "./api";
import type { Box, Find, Picture, Point, Stroke } from "./api";
import { clamp, useSize } from "./hooks";
import { useKeys } from "./keys";
import { BoxTool, BrushTool, ClickTool, Rectangle } from "./tools";
import type { Tool } from "./tools";

const GREATEST_ZOOM = 32;
const WHOLE = { zoom: 1, x: 0.5, y: 0.5 }; // x and y: the share of the picture at the stage's centre
const HINTS = {
  move: "",
  box: "Drag round the animal. Or: arrows move the box, Shift and arrows size it, Enter takes it.",
  click:
    "Click the animal, then what is missing. Shift, or X, for what is not the animal. Or: arrows move, Space clicks.",
  brush: "Drag to paint; X swaps painting and erasing; [ ] size. Or: arrows move, Space dabs.",
};

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

interface Props {
  job: string;
  id: string;
  /** The zoom stays while this does, so that a burst can be flicked through close up. */
  visit: number;
  picture: Picture | undefined;
  tool: Tool;
  outlines: boolean;
  brightness: number;
  selected: Find | undefined;
  repeat: Box | undefined;
  select: (find: Find) => void;
  drawn: (box: Box) => void;
  erase: boolean;
  clicks: [Point, boolean][];
  clicked: (point: Point, on: boolean) => void;
  brushed: (stroke: Stroke) => void;
}

export function Stage(props: Props) {
  const { job, id, picture, tool, selected } = props;
  const element = useRef<HTMLDivElement>(null);
  const [stageWidth, stageHeight] = useSize(element);
  const [view, setView] = useState(WHOLE);
  const [lost, setLost] = useState("");
  const dragged = useRef(0);
  const fingers = useRef(new Map<number, Point>()).current;
  useLayoutEffect(() => setView(WHOLE), [props.visit]);

  const [width, height] = picture?.size ?? [1, 1];
  const fit = Math.min(stageWidth / width, stageHeight / height);
  const scale = fit * view.zoom;
  const kept = (share: number, side: number, stage: number) => {
    const margin = Math.min(0.5, stage / 2 / (side * scale));
    return clamp(share, margin, 1 - margin);
  };
  const [x, y] = [kept(view.x, width, stageWidth), kept(view.y, height, stageHeight)];
  const [left, top] = [stageWidth / 2 - x * width * scale, stageHeight / 2 - y * height * scale];

  const pointOf = (event: Pick<MouseEvent, "clientX" | "clientY">): Point => {
    const stage = element.current!.getBoundingClientRect();
    return [(event.clientX - stage.x - left) / scale, (event.clientY - stage.y - top) / scale];
  };
  const zoomBy = (factor: number, [aboutX, aboutY]: Point = [x * width, y * height]) => {
    const zoom = clamp(view.zoom * factor, 1, GREATEST_ZOOM);
    const toward = (now: number, about: number) => about + ((now - about) * view.zoom) / zoom;
    setView({ zoom, x: toward(x, aboutX / width), y: toward(y, aboutY / height) });
  };
  const pan = (across: number, down: number) =>
    setView({ ...view, x: x + across / scale / width, y: y + down / scale / height });
  const zoomToFind = () => {
    const box = (selected ?? picture?.finds[0])?.box ?? [
      0.3 * width,
      0.3 * height,
      0.7 * width,
      0.7 * height,
    ];
    const room = Math.min(stageWidth / (box[2] - box[0]), stageHeight / (box[3] - box[1]));
    const zoom = clamp((0.7 * room) / fit, 1.5, GREATEST_ZOOM);
    const centre = { x: (box[0] + box[2]) / 2 / width, y: (box[1] + box[3]) / 2 / height };
    setView(view.zoom > 1 ? WHOLE : { zoom, ...centre });
  };
  useKeys(1, {
    z: zoomToFind,
    "+": () => zoomBy(1.5),
    "=": () => zoomBy(1.5),
    "-": () => zoomBy(1 / 1.5),
    j: () => pan(-120, 0),
    l: () => pan(120, 0),
    i: () => pan(0, -120),
    k: () => pan(0, 120),
  });

  /** One pointer pans, and two zoom. */
  const drag = (event: PointerEvent) => {
    const [from, to] = [fingers.get(event.pointerId), [event.clientX, event.clientY] as Point];
    if (!from || tool !== "move" || event.buttons !== 1) return;
    const other = [...fingers.values()].find((x) => x !== from);
    fingers.set(event.pointerId, to);
    dragged.current += distance(from, to);
    if (!other) return pan(from[0] - to[0], from[1] - to[1]);
    const still = pointOf({ clientX: other[0], clientY: other[1] });
    zoomBy(distance(to, other) / distance(from, other) || 1, still);
  };
  const size: Point = [width, height];
  const surface = { size, scale, pointOf, centre: [x * width, y * height] as Point };
  const unseen = lost === id ? "The picture has moved or changed since the model saw it." : "";
  return (
    <div
      class={`stage ${tool} brightness-${props.brightness}`}
      ref={element}
      onWheel={(event) => [event.preventDefault(), zoomBy(1.002 ** -event.deltaY, pointOf(event))]}
      onDblClick={(event) => tool === "move" && zoomBy(view.zoom > 1 ? 0 : 3, pointOf(event))}
      onPointerDown={(event) => {
        if (event.isPrimary) fingers.clear();
        fingers.set(event.pointerId, [event.clientX, event.clientY]);
        dragged.current = 0;
      }}
      onPointerMove={drag}
      onPointerUp={(event) => fingers.delete(event.pointerId)}
    >
      {picture?.size && scale > 0 && (
        <div
          key={id}
          class="sheet"
          style={{
            left: `${left}px`,
            top: `${top}px`,
            width: `${width * scale}px`,
            height: `${height * scale}px`,
          }}
        >
          <img
            src={pictureUrl(job, id, "large")}
            alt={picture.name}
            draggable={false}
            onError={() => setLost(id)}
          />
          {view.zoom > 1 && <img src={pictureUrl(job, id, "full")} alt="" draggable={false} />}
          <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none">
            {props.outlines && (
              <g data-testid="outlines">
                {picture.rejected.map((box) => (
                  <Rectangle box={box} kind="rejected" />
                ))}
                {props.repeat && <Rectangle box={props.repeat} kind="repeat" />}
                {picture.finds.map((find, place) => (
                  <g
                    class={`find ${find.checked ? "checked" : ""} ${find === selected ? "selected" : ""}`}
                    onClick={() => dragged.current < 5 && props.select(find)}
                  >
                    <path d={find.outline} />
                    <Rectangle box={find.box} kind="box" />
                    <text
                      x={find.box[0] + 3 / scale}
                      y={Math.max(find.box[1] - 5 / scale, 15 / scale)}
                      font-size={14 / scale}
                      stroke-width={3 / scale}
                    >
                      {place + 1} {find.category !== "animal" && find.category}
                    </text>
                  </g>
                ))}
              </g>
            )}
            {tool === "box" && <BoxTool {...surface} drawn={props.drawn} />}
            {tool === "click" && (
              <ClickTool
                {...surface}
                erase={props.erase}
                clicks={props.clicks}
                clicked={props.clicked}
              />
            )}
            {tool === "brush" && (
              <BrushTool {...surface} erase={props.erase} brushed={props.brushed} />
            )}
          </svg>
        </div>
      )}
      {picture && (!picture.size || unseen) && <p class="problem">{unseen || picture.message}</p>}
      {HINTS[tool] && <p class="hint">{HINTS[tool]}</p>}
      <svg class="filters" aria-hidden>
        {[0.6, 0.35].map((exponent, level) => (
          <filter id={`gamma-${level + 1}`} color-interpolation-filters="sRGB">
            <feComponentTransfer>
              <feFuncR type="gamma" exponent={exponent} />
              <feFuncG type="gamma" exponent={exponent} />
              <feFuncB type="gamma" exponent={exponent} />
            </feComponentTransfer>
          </filter>
        ))}
      </svg>
    </div>
  );
}
