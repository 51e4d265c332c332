// The cards. Only the rows in sight exist, so its cost does not grow with the job.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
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
}

export function Grid({ session, list, go, enter }: Props) {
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

  const by = (step: number) => () => go(clamp(index + step, 0, items.length - 1));
  useKeys(1, {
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
              aria-selected={place === index}
              aria-label={card ? undefined : "Loading"}
              class={`card ${card?.status ?? ""} ${card?.reviewed ? "reviewed" : ""}`}
              style={style}
              onClick={() => enter(place)}
            >
              {card && (
                <Face {...{ card, item }} url={pictureUrl(session.job, item.cover, "small")} />
              )}
            </div>
          );
        })}
      </div>
    </main>
  );
}

function Face({ card, item, url }: { card: Card; item: Item; url: string }) {
  const [lost, setLost] = useState(false);
  const labels = [card.species, ...card.tags].filter(Boolean).join(", ");
  const several = item.pictures.length > 1 ? counted(item.pictures.length, "picture") : "";
  return (
    <>
      <div class="thumbnail">
        {card.size && !lost ? (
          <>
            <img src={url} alt="" draggable={false} onError={() => setLost(true)} />
            <svg viewBox={`0 0 ${card.size.join(" ")}`}>
              {card.finds.map(({ box: [x, y, right, bottom], checked }) => (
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
          <span class={labels ? "quiet labels" : "quiet"} title={labels}>
            {labels || when(card.time).slice(0, 16)}
          </span>
        </div>
        <div class="name" title={card.name}>
          <span>{card.name}</span>
        </div>
      </div>
    </>
  );
}
