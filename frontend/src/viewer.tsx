// The large view: one card's pictures, one at a time, and what is known of each.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Actions } from "./actions";
import type { Box, Find, Picture, Point, Stroke } from "./api";
import type { CardList } from "./card_list";
import { ChosenFind } from "./chosen_find";
import { Following } from "./following";
import { clamp } from "./hooks";
import { useKeys } from "./keys";
import { usePlaying } from "./playing";
import type { Session, Target } from "./session";
import { Stage } from "./stage";
import type { Tool } from "./tools";
import { capital, counted, NOUNS, number, verdict, when } from "./words";

const CARDS_AHEAD = 3;
const MOST_CLICKS = 32; // that the model takes
const BRIGHTNESS = ["Brighten", "Brighter", "Brightest"];

interface Props {
  session: Session;
  list: CardList;
  go: (index: number) => void;
  undo: () => void;
  close: () => void;
}

/** What corrections apply to. Only the user changes it, so a repeated key never hits more. */
type Scope = "card" | "picture" | ChosenFind;

export function Viewer({ session, list, go, undo, close }: Props) {
  const { index, visit } = list;
  const [items, id] = [list.items!, list.shown!];
  const item = items[index]!;
  const [aimed, setAimed] = useState<{ visit: number; scope: Scope } | null>(null);
  const [tool, setTool] = useState<Tool>("move");
  const [erase, setErase] = useState(false);
  const [outlines, setOutlines] = useState(true);
  const [brightness, setBrightness] = useState(0);
  const [playingIn, setPlayingIn] = useState<number | null>(null);
  const scope = aimed?.visit === visit ? aimed.scope : "card";
  const picture = session.picture(id);
  const card = session.card(item);
  const group = item.scope !== "picture";
  const beside = session.picture(group ? id : item.cover)?.neighbours ?? [id];
  const strip = group && item.pictures.includes(id) ? item.pictures : beside;
  const frame = strip.indexOf(id);
  const chosen = scope instanceof ChosenFind ? scope : undefined;
  const find = picture && chosen?.among(picture.finds);
  const isSettled = session.isCurrent(id) && !session.unsaved;
  if (find && isSettled) chosen!.box = find.box; // an undo may have given it an earlier one
  const playing = playingIn === visit && tool === "move";

  useLayoutEffect(() => {
    let live = true;
    const ahead = items.slice(index, index + 1 + CARDS_AHEAD);
    const near = [strip[frame + 1], strip[frame - 1], items[index - 1]?.cover];
    const next = id === item.cover ? [...ahead.map((x) => x.cover), ...near] : near;
    session.wantPictures([id, ...next.filter((x) => x !== undefined)], () => live);
    session.wantCards(ahead);
    return () => void (live = false);
  }, [id, item, session.epoch]);
  useLayoutEffect(() => setTool("move"), [id]);

  const following = useRef<Following | null>(null);
  const isFollowing = following.current?.state === "going";
  const leave = () => void (following.current && (following.current.state = "left"));
  useLayoutEffect(() => leave, [visit, session.undone]);
  useLayoutEffect(() => void chosen?.clicks.splice(0), [tool, session.undone]);

  const stand = () => [setPlayingIn(null), leave()];
  const aim = (scope: Scope) => [list.flick(id), setAimed({ visit, scope }), stand()];
  const choose = (find: Find) => aim(new ChosenFind(find.box));
  const flick = (to: number) => {
    list.flick(strip[clamp(to, 0, strip.length - 1)]!);
    if (chosen) setAimed({ visit, scope: "picture" });
  };
  const step = (to: number) => [flick(to), stand()];
  const play = () => {
    if (!playing && frame === strip.length - 1) flick(0);
    leave();
    setPlayingIn(playing ? null : visit);
  };
  usePlaying(playing, session, strip, frame, (to) =>
    to === null ? setPlayingIn(null) : flick(to),
  );
  const nextFind = () => {
    const next = picture?.finds[picture.finds.indexOf(find!) + 1];
    return next ? choose(next) : aim("card");
  };
  const take = (next: Tool) => () => {
    if (next === "brush" && !target?.find) choose(picture!.finds[0]!);
    // It encodes the picture while the user draws.
    if (next !== "brush") session.call("outliner", { id, cut: session.cut }).catch(() => {});
    stand();
    setTool(tool === next ? "move" : next);
    setErase(false);
    setOutlines(true);
  };

  const wholeCard = group && scope === "card";
  const about = { key: id, scope: "picture" as const, pictures: [id], cover: id };
  const shown = picture && { about: { ...about, boxes: null, others: [] }, card: picture };
  let target: Target | undefined = shown;
  if (wholeCard) target = picture && card && { about: item, card };
  // One that is still being outlined can be named already.
  if (chosen) target = shown && (find || !isSettled) ? { ...shown, find: chosen } : undefined;

  const followable = !!target?.find && picture!.neighbours.length > 1;
  const follow = (back: boolean) => {
    if (isFollowing) return [(following.current!.state = "stopping"), session.changed()];
    const all = back ? picture!.neighbours.toReversed() : picture!.neighbours;
    if (find && !find.checked) session.edit({ action: "confirm" }, [target!], "Confirm the find");
    stand();
    setTool("move");
    following.current = new Following();
    following.current.run(session, all.slice(all.indexOf(id)), chosen!, (reached, find) => {
      list.flick(reached);
      setAimed({ visit, scope: find ?? "picture" });
    });
  };

  const brushable = !!(target?.find || picture?.finds.length);
  const toggles: [string, string, () => void, boolean, boolean][] = [
    ["Outlines", "h", () => setOutlines(!outlines), outlines, true],
    [BRIGHTNESS[brightness]!, "b", () => setBrightness((brightness + 1) % 3), brightness > 0, true],
    ["Draw a box", "d", take("box"), tool === "box", !!picture?.size],
    ["Click", "o", take("click"), tool === "click", !!picture?.size],
    ["Brush", "e", take("brush"), tool === "brush", brushable],
  ];
  if (tool === "brush" || tool === "click")
    toggles.push(["Erase", "x", () => setErase(!erase), erase, true]);
  useKeys(1, {
    ArrowLeft: () => go(index - 1),
    ArrowRight: () => go(index + 1),
    ArrowUp: () => step(frame - 1),
    ArrowDown: () => step(frame + 1),
    " ": strip.length > 1 && play,
    g: (followable || isFollowing) && ((event) => event.repeat || follow(event.shiftKey)),
    Escape: () =>
      isFollowing
        ? follow(false)
        : tool !== "move"
          ? setTool("move")
          : scope !== "card"
            ? aim("card")
            : close(),
    f: nextFind,
    p: () => aim(scope === "picture" ? "card" : "picture"),
    ...Object.fromEntries(toggles.map(([, key, act, , on]) => [key, on && act])),
  });

  const acted = (settles: boolean) => {
    if (!settles || chosen) return;
    if (wholeCard || (!group && id === item.cover)) go(index + 1);
    else step(frame + 1);
  };
  const drawn = (box: Box) => {
    const find = new ChosenFind(box);
    session.edit({ action: "add" }, [{ ...shown!, find }], `Add an animal to ${picture!.name}`);
    setTool("move");
    aim(find);
  };
  const clicked = (point: Point, on: boolean) => {
    if (!target?.find && !on) return;
    const [x, y] = point.map(Math.floor) as Point;
    const find = target?.find ?? new ChosenFind([x, y, x + 1, y + 1]);
    find.clicks = [...find.clicks.slice(1 - MOST_CLICKS), [point, on]];
    const [points, not_points] = [true, false].map((side) =>
      find.clicks.filter(([, on]) => on === side).map(([point]) => point),
    );
    const [action, label] = target?.find
      ? (["click", "Outline in"] as const)
      : (["add", "Add an animal to"] as const);
    session.edit(
      { action, points, not_points },
      [{ ...shown!, find }],
      `${label} ${picture!.name}`,
    );
    aim(find);
  };
  const brushed = (stroke: Stroke) =>
    target?.find &&
    session.edit({ action: "brush", stroke }, [target], `Brush in ${picture!.name}`);

  return (
    <>
      <main class="viewer" data-picture={id} aria-busy={!session.isCurrent(id)}>
        <Stage
          {...{ id, visit, picture, tool, erase, outlines, brightness, drawn, clicked, brushed }}
          clicks={chosen?.clicks ?? []}
          job={session.job}
          selected={find}
          repeat={item.boxes?.[frame]}
          select={choose}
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
              {number(index + 1)} of {list.listed}
            </span>
          </div>
          {strip.length > 1 && (
            <div class="strip">
              <span class="row">
                <button aria-pressed={playing} onClick={play}>
                  {playing ? "Pause" : "Play"} <kbd>Space</kbd>
                </button>
                Picture {frame + 1} of {strip.length} <kbd>↑</kbd> <kbd>↓</kbd>
              </span>
              <input
                type="range"
                aria-label="Picture"
                max={strip.length - 1}
                value={frame}
                onInput={(event) => step(Number(event.currentTarget.value))}
              />
            </div>
          )}
          {(followable || isFollowing) && (
            <div class="row">
              <button aria-pressed={isFollowing} onClick={() => follow(false)}>
                {isFollowing ? "Stop following" : "Follow it"} <kbd>G</kbd>
              </button>
              {!isFollowing && <button onClick={() => follow(true)}>Follow it back</button>}
            </div>
          )}
          {picture && <About {...{ picture, session }} />}
          <div class="scopes" role="group" aria-label="Corrections apply to">
            <small class="quiet">
              Corrections apply to {group && <kbd>P</kbd>} <kbd>F</kbd>
            </small>
            {group && card && (
              <button aria-pressed={wholeCard} onClick={() => aim("card")}>
                {card.reviewed && "✓ "}The {NOUNS[item.scope]}: {verdict(card)}
                {card.species && `, ${card.species}`}
              </button>
            )}
            {picture && (
              <button
                aria-pressed={!wholeCard && !chosen}
                onClick={() => aim(group ? "picture" : "card")}
              >
                {picture.reviewed && "✓ "}This picture: {verdict(picture)}
              </button>
            )}
            {picture?.finds.map((x, place) => (
              <button class="find" aria-pressed={x === find} onClick={() => choose(x)}>
                {x.checked && "✓ "}
                {x.checked || x.category !== "animal" ? capital(x.category) : "Find"} {place + 1}
                {!x.checked && `: ${x.confidence.toFixed(2)}`}
                {x.species && `, ${x.species}`}
              </button>
            ))}
            {chosen && !find && (
              <p class="notice">
                {isSettled ? "That find is gone. Choose what to correct next." : "Outlining…"}
              </p>
            )}
          </div>
          {picture?.size && <Downloads {...{ picture, session }} />}
        </aside>
      </main>
      <footer>
        <Actions {...{ session, acted, undo }} targets={target ? [target] : []} />
        <div class="row tools">
          {toggles.map(([label, key, act, pressed, on]) => (
            <button aria-pressed={pressed} disabled={!on} onClick={act}>
              {label} <kbd>{key.toUpperCase()}</kbd>
            </button>
          ))}
        </div>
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
    <p class="row">
      <small class="whole">Download</small>
      {["mask", "cutout", "overlay", "uncertainty"].map((kind) => (
        <a
          class="button"
          download
          href={`/api/jobs/${session.job}/pictures/${picture.id}/${kind}.png?${cut}`}
        >
          {kind}
        </a>
      ))}
    </p>
  );
}
