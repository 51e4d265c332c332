// Who gets a key. The page's keys must go on working after a click or a choice.
import { useLayoutEffect, useRef } from "preact/hooks";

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

/** A held key or a double click must not decide on what nobody has seen. */
export const once = (act: () => unknown) => (event: KeyboardEvent | MouseEvent) =>
  void ((event instanceof KeyboardEvent ? event.repeat : event.detail === 2) || act());

let byPointer = false;

addEventListener("pointerdown", () => (byPointer = true), true);

addEventListener("keydown", (event) => {
  byPointer = false;
  const target = event.target as HTMLElement;
  if (document.querySelector("dialog[open]") || event.altKey) return;
  const typing = target.matches("input:not([type=range])");
  if (typing && target.closest("nav") && ["Escape", "Enter"].includes(event.key)) target.blur();
  if (typing || (event.key.startsWith("Arrow") && target.matches("input"))) return;
  if (target.matches("button, a, summary, select") && ["Enter", " "].includes(event.key)) return;
  const plain = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const name = event.ctrlKey || event.metaKey ? `Ctrl+${plain}` : plain;
  const act = layers.flat().findLast((keys) => keys.current[name])?.current[name];
  if (act) {
    event.preventDefault();
    act(event);
  }
});

// Before the control's own handler: a dialog that it opens would hand the focus back to it.
addEventListener(
  "click",
  ({ detail, target }) => detail && (target as Element).closest<HTMLElement>("button, a")?.blur(),
  true,
);

addEventListener("change", (event) => {
  const target = event.target as HTMLElement;
  if (target.closest("nav, aside") && (byPointer || target.matches("select"))) target.blur();
});
