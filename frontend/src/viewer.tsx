// The large view: one card's pictures, one at a time, and what is known of each.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Actions } from "./actions";
import type { Target } from "./actions";
import type { Box, Edit, Item, Picture } from "./api";
import { clamp, useKeys } from "./hooks";
import type { Session } from "./session";
import { Stage } from "./stage";
import type { Tool } from "./tools";
import { counted, number, verdict, when } from "./words";

const CARDS_AHEAD = 3;
const BRIGHTNESS = ["Brighten", "Brighter", "Brightest"];

interface Props {
  session: Session;
  items: Item[];
  index: number;
  listed: string;
  noun: string;
  go: (index: number) => void;
  undo: () => void;
  close: () => void;
}

/** What corrections apply to: the whole card, the picture on show, or the find of that number. */
type Scope = "card" | "picture" | number;

export function Viewer({ session, items, index, listed, noun, go, undo, close }: Props) {
  const item = items[index]!;
  const [moved, setMoved] = useState<{ from: string; id: string; scope: Scope } | null>(null);
  const [tool, setTool] = useState<Tool>("move");
  const [erase, setErase] = useState(false);
  const [outlines, setOutlines] = useState(true);
  const [brightness, setBrightness] = useState(0);
  const from = `${index} ${item.pictures[0]}`;
  const { id, scope } = moved?.from === from ? moved : { id: item.cover, scope: "card" as Scope };
  const picture = session.picture(id);
  const card = session.card(item);
  const group = item.scope !== "picture";
  const cardNoun = item.scope === "video" ? "video" : noun;
  const strip = group ? item.pictures : (session.picture(item.cover)?.neighbours ?? [id]);
  const frame = strip.indexOf(id);
  const find = typeof scope === "number" ? picture?.finds[scope] : undefined;

  useLayoutEffect(() => {
    let live = true;
    const ahead = items.slice(index, index + 1 + CARDS_AHEAD);
    const beside = [strip[frame + 1], strip[frame - 1], items[index - 1]?.cover];
    const next = id === item.cover ? [...ahead.map((x) => x.cover), ...beside] : beside;
    session.wantPictures([id, ...next.filter((x) => x !== undefined)], () => live);
    session.wantCards(ahead);
    return () => void (live = false);
  }, [id, item, session.epoch]);
  useEffect(() => setTool("move"), [id]);

  const aim = (scope: Scope) => setMoved({ from, id, scope });
  const flick = (to: number) =>
    setMoved({
      from,
      id: strip[clamp(to, 0, strip.length - 1)]!,
      scope: typeof scope === "number" ? "picture" : scope,
    });
  const nextFind = () => {
    const next = typeof scope === "number" ? scope + 1 : 0;
    aim(next < (picture?.finds.length ?? 0) ? next : "card");
  };
  const take = (next: Tool) => () => {
    if (next === "brush" && !find) aim(0);
    if (next === "box") session.call("outliner", {}).catch(() => {}); // loads while the user draws
    setTool(tool === next ? "move" : next);
    setErase(false);
    setOutlines(true);
  };
  const brushable = !!picture?.finds.length;
  const toggles: [string, string, () => void, boolean, boolean][] = [
    ["Outlines", "h", () => setOutlines(!outlines), outlines, true],
    [BRIGHTNESS[brightness]!, "b", () => setBrightness((brightness + 1) % 3), brightness > 0, true],
    ["Draw a box", "d", take("box"), tool === "box", !!picture?.size],
    ["Brush", "e", take("brush"), tool === "brush", brushable],
  ];
  if (tool === "brush") toggles.push(["Erase", "x", () => setErase(!erase), erase, true]);
  useKeys(1, {
    ArrowLeft: () => go(index - 1),
    ArrowRight: () => go(index + 1),
    ArrowUp: () => flick(frame - 1),
    ArrowDown: () => flick(frame + 1),
    Escape: () => (tool !== "move" ? setTool("move") : scope !== "card" ? aim("card") : close()),
    f: nextFind,
    p: () => aim(scope === "picture" ? "card" : "picture"),
    ...Object.fromEntries(toggles.map(([, key, act, , on]) => [key, on && act])),
  });

  const wholeCard = group && scope === "card";
  let target: Target | undefined;
  if (picture && wholeCard && card) {
    target = { about: item, noun: cardNoun, card, cover: item.cover };
  } else if (picture && !wholeCard) {
    const boxes = find ? [find.box] : null;
    const about = { scope: "picture" as const, pictures: [id], boxes, others: [] };
    target = { about, noun: find ? "find in" : "picture", card: picture, cover: id };
  }
  const acted = (settles: boolean) => {
    if (!settles) return;
    if (find) aim(group ? "picture" : "card");
    else if (wholeCard || (!group && id === item.cover)) go(index + 1);
    else flick(frame + 1);
  };
  const draw = (edit: Edit, label: string) =>
    session.edit(edit, [id], `${label} ${picture!.name}`, id, picture!.edits);
  const drawn = (box: Box) => {
    draw({ action: "add", boxes: [box] }, "Add an animal to");
    setTool("move");
    aim(0); // the newest mark is listed first
  };

  return (
    <>
      <main class="viewer" data-picture={id} aria-busy={!session.isCurrent(id)}>
        <Stage
          {...{ id, picture, tool, erase, outlines, brightness, drawn }}
          job={session.job}
          place={from}
          selected={find ? (scope as number) : null}
          repeat={item.boxes?.[frame]}
          select={aim}
          brushed={(stroke) =>
            find && draw({ action: "brush", boxes: [find.box], stroke }, "Brush in")
          }
        />
        <aside>
          <div class="row">
            <button onClick={close}>
              Grid <kbd>Esc</kbd>
            </button>
            <button aria-label="Previous" onClick={() => go(index - 1)}>
              ←
            </button>
            <button aria-label="Next" onClick={() => go(index + 1)}>
              →
            </button>
            <span data-testid="place">
              {number(index + 1)} of {listed}
            </span>
          </div>
          {strip.length > 1 && (
            <label class="strip">
              <span>
                Picture {frame + 1} of {strip.length} <kbd>↑</kbd> <kbd>↓</kbd>
              </span>
              <input
                type="range"
                max={strip.length - 1}
                value={frame}
                onInput={(event) => flick(Number(event.currentTarget.value))}
                onChange={(event) => event.currentTarget.blur()}
              />
            </label>
          )}
          {picture && <About {...{ picture, session }} />}
          <div class="scopes" role="group" aria-label="Corrections apply to">
            <small class="quiet">
              Corrections apply to {group && <kbd>P</kbd>} <kbd>F</kbd>
            </small>
            {group && card && (
              <button aria-pressed={wholeCard} onClick={() => aim("card")}>
                {card.reviewed && "✓ "}The {cardNoun}: {verdict(card)}
                {card.species && `, ${card.species}`}
              </button>
            )}
            {picture && (
              <button
                aria-pressed={!wholeCard && !find}
                onClick={() => aim(group ? "picture" : "card")}
              >
                {picture.reviewed && "✓ "}This picture: {verdict(picture)}
              </button>
            )}
            {picture?.finds.map((x, place) => (
              <button class="find" aria-pressed={x === find} onClick={() => aim(place)}>
                {x.checked
                  ? `✓ Animal ${place + 1}`
                  : `Find ${place + 1}: ${x.confidence.toFixed(2)}`}
                {x.species && `, ${x.species}`}
              </button>
            ))}
          </div>
          {picture?.size && session.isCurrent(id) && <Downloads {...{ picture, session }} />}
        </aside>
      </main>
      <footer>
        <Actions {...{ session, target, acted, undo }} />
        <span class="gap" />
        {toggles.map(([label, key, act, pressed, on]) => (
          <button aria-pressed={pressed} disabled={!on} onClick={act}>
            {label} <kbd>{key.toUpperCase()}</kbd>
          </button>
        ))}
      </footer>
    </>
  );
}

interface AboutProps {
  picture: Picture;
  session: Session;
}

function About({ picture, session }: AboutProps) {
  const { cameras, models } = session.state!;
  const facts = {
    Camera: cameras.length > 1 && picture.camera,
    Taken: when(picture.time),
    Model: models.length > 1 && picture.model,
    Species: picture.species,
    Tags: picture.tags.join(", "),
    Rejected: picture.rejected.length > 0 && counted(picture.rejected.length, "find"),
  };
  return (
    <>
      <h2>{picture.name}</h2>
      {picture.message && picture.size && <p class="problem">{picture.message}</p>}
      {picture.answers.length > 0 && (
        <p class="problem">Reviewers disagree, until you answer. {picture.answers.join(". ")}.</p>
      )}
      <dl>
        {Object.entries(facts).map(([name, value]) => value && [<dt>{name}</dt>, <dd>{value}</dd>])}
      </dl>
    </>
  );
}

function Downloads({ picture, session }: AboutProps) {
  const cut = new URLSearchParams(Object.entries(session.cut).map(([x, value]) => [x, `${value}`]));
  return (
    <p class="row quiet">
      Download
      {["mask", "cutout", "overlay", "uncertainty"].map((kind) => (
        <a download href={`/api/jobs/${session.job}/pictures/${picture.id}/${kind}.png?${cut}`}>
          {kind}
        </a>
      ))}
    </p>
  );
}
