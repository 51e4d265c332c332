// The cards. Only the rows in sight exist, so its cost does not grow with the job.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Actions } from "./actions";
import { pictureUrl } from "./api";
import type { Card, Item } from "./api";
import type { CardList } from "./card_list";
import { clamp, useSize } from "./hooks";
import { useKeys } from "./keys";
import type { Session } from "./session";
import { counted, verdict, when } from "./words";

const NARROWEST = 250;
const CAPTION = 78;

interface Props {
  session: Session;
  list: CardList;
  go: (index: number) => void;
  enter: (index: number) => void;
  undo: () => void;
  /** Show the animals close up. */
  close: boolean;
}

export function Grid({ session, list, go, enter, undo, close }: Props) {
  const [items, index] = [list.items!, list.index];
  const scroller = useRef<HTMLDivElement>(null);
  const [width, height] = useSize(scroller);
  const [top, setTop] = useState(0);
  const columns = Math.max(2, Math.floor(width / NARROWEST));
  const cardWidth = width / columns;
  const cardHeight = Math.round(cardWidth * 0.7) + CAPTION;
  const first = Math.floor(top / cardHeight) * columns;
  const end = width && Math.ceil((top + height) / cardHeight) * columns;
  const shown = items.slice(first, end);
  const page = columns * Math.max(1, Math.floor(height / cardHeight));

  // A dragged scroll bar passes many rows: ask only for those where it rests.
  const resting = useRef(0);
  useEffect(() => {
    const ask = () => session.wantCards([...items.slice(first, end + columns), items[index]!]);
    const timer = setTimeout(ask, Math.abs(first - resting.current) > page ? 80 : 0);
    resting.current = first;
    return () => clearTimeout(timer);
  }, [items, first, end, index, session.epoch]);

  useEffect(() => void list.reach(end), [end]);
  useLayoutEffect(() => {
    const [element, row] = [scroller.current!, Math.floor(index / columns) * cardHeight];
    element.scrollTop = Math.min(row, Math.max(row + cardHeight - height, element.scrollTop));
    setTop(element.scrollTop);
  }, [index, columns, height > 0]);

  const { marked } = list;
  const toggle = (place: number) => list.mark(place, place, !marked.has(items[place]!.key));
  const markScreen = () => {
    const row = (edge: number) => Math.round(edge / cardHeight) * columns; // mostly in sight
    list.mark(row(top), Math.max(row(top), row(top + height) - 1));
  };
  const clicked = (place: number, event: MouseEvent) => {
    const onTick = (event.target as Element).matches(".tick");
    if (event.shiftKey) list.mark(index, place);
    else if (onTick || marked.size || event.ctrlKey || event.metaKey) toggle(place);
    else return enter(place);
    go(place);
  };
  // A card that has not come has not been seen.
  const targets = (marked.size ? items.filter((x) => marked.has(x.key)) : [items[index]!]).flatMap(
    (about) => {
      const card = session.card(about);
      return card ? [{ about, card }] : [];
    },
  );
  const acted = (settles: boolean) => {
    if (!marked.size) return go(index + Number(settles));
    const next = items.findLastIndex((x) => marked.has(x.key)) + 1;
    if (next >= end - columns)
      scroller.current!.scrollTop = Math.floor(next / columns) * cardHeight;
    list.unmark();
    go(next);
  };
  const by = (step: number) => (event: KeyboardEvent) => {
    const to = clamp(index + step, 0, items.length - 1);
    if (event.shiftKey && Math.abs(step) <= columns) list.mark(index, to);
    go(to);
  };
  useKeys(1, {
    " ": () => toggle(index),
    "Ctrl+a": markScreen,
    Escape: () => list.unmark(),
    ArrowLeft: by(-1),
    ArrowRight: by(1),
    ArrowUp: by(-columns),
    ArrowDown: by(columns),
    PageUp: by(-page),
    PageDown: by(page),
    Home: by(-Infinity),
    End: by(Infinity),
    Enter: () => enter(index),
  });

  return (
    <>
      <main class="grid" ref={scroller} onScroll={(event) => setTop(event.currentTarget.scrollTop)}>
        <div
          role="listbox"
          aria-label="Cards"
          aria-busy={list.isStale}
          tabIndex={0}
          style={{ height: `${Math.ceil(items.length / columns) * cardHeight}px` }}
        >
          {shown.map((item, offset) => {
            const [place, card] = [first + offset, session.card(item)];
            const style = {
              left: `${(place % columns) * cardWidth}px`,
              top: `${Math.floor(place / columns) * cardHeight}px`,
              width: `${cardWidth}px`,
              height: `${cardHeight}px`,
            };
            return (
              <div
                key={`${place} ${item.cover}`}
                role="option"
                aria-checked={marked.has(item.key)}
                aria-selected={place === index}
                aria-label={card ? undefined : "Loading"}
                class={`card ${card?.status ?? ""} ${card?.reviewed ? "reviewed" : ""}`}
                style={style}
                onClick={(event) => clicked(place, event)}
              >
                {card && <Face {...{ card, item, close }} job={session.job} />}
                <span class="tick" title="Mark it (Space)" />
              </div>
            );
          })}
        </div>
      </main>
      <footer>
        <Actions {...{ session, targets, acted, undo }} />
        <button onClick={() => enter(index)}>
          Open <kbd>Enter</kbd>
        </button>
        <div class="row tools">
          {marked.size ? (
            <button onClick={() => list.unmark()}>
              Unmark {marked.size} <kbd>Esc</kbd>
            </button>
          ) : (
            <button onClick={markScreen}>
              Mark these <kbd>Ctrl+A</kbd>
            </button>
          )}
        </div>
      </footer>
    </>
  );
}

function Face({ job, card, item, close }: { job: string; card: Card; item: Item; close: boolean }) {
  const around = close ? card.finds[0]?.box : undefined;
  const [lost, setLost] = useState(false);
  const labels = [card.species, ...card.tags].filter(Boolean).join(", ");
  const several = item.pictures.length > 1 ? counted(item.pictures.length, "picture") : "";
  return (
    <>
      <div class="thumbnail">
        {card.size && !lost ? (
          <>
            <img
              src={pictureUrl(job, item.cover, "small", around)}
              alt=""
              draggable={false}
              onError={() => setLost(true)}
            />
            <svg viewBox={`0 0 ${card.size.join(" ")}`}>
              {!around &&
                card.finds.map(({ box: [x, y, right, bottom], checked }) => (
                  <rect
                    class={checked ? "checked" : ""}
                    x={x}
                    y={y}
                    width={right - x}
                    height={bottom - y}
                  />
                ))}
            </svg>
          </>
        ) : (
          <p>{card.message || "The picture has moved or changed since the model saw it."}</p>
        )}
        {several && <span class="badge">{several}</span>}
      </div>
      <div class="caption">
        <div class="line">
          <strong>
            {card.reviewed && "✓ "}
            {verdict(card)}
          </strong>
          <span class="quiet">{when(card.time).slice(0, 16)}</span>
        </div>
        <div class="line labels" title={labels}>
          <span>{labels}</span>
        </div>
        <div class="name" title={card.name}>
          <span>{card.name}</span>
        </div>
      </div>
    </>
  );
}
