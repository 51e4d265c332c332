// The corrections that the grid and the large view share, as buttons and as keys.
import { useState } from "preact/hooks";
import type { Card, Edit, Item } from "./api";
import { Dialog } from "./dialog";
import { useKeys } from "./hooks";
import type { Session } from "./session";

/** What the next correction is about. */
export interface Target {
  about: Pick<Item, "scope" | "pictures" | "boxes" | "others">;
  noun: string;
  /** What the user has before them. */
  card: Card;
  cover: string;
}

type Asked = "count" | "species" | "tag";

interface Props {
  session: Session;
  target: Target | undefined;
  /** `settles`: the target needs no more attention. */
  acted: (settles: boolean) => void;
  undo: () => void;
}

export function Actions({ session, target, acted, undo }: Props) {
  const [asked, setAsked] = useState<[Asked, Target] | null>(null);
  const usable = target?.card.status === "failed" ? undefined : target;
  const countable = !!usable && !usable.about.boxes;

  const send = (action: Edit["action"], label: string, more?: Partial<Edit>, on = usable) => {
    if (!on) return;
    const { scope, pictures, boxes, others } = on.about;
    const said = `${label} ${on.noun} ${on.card.name}`;
    session.edit(
      { action, scope, boxes, others, ...more },
      pictures,
      said,
      on.cover,
      on.card.edits,
    );
    acted(["confirm", "reject", "count"].includes(action));
  };
  const count = (count: number, on = usable) => send("count", `Count ${count} in`, { count }, on);
  const ask = (what: Asked) => () => usable && setAsked([what, usable]);
  const buttons: [string, string, () => unknown, boolean][] = [
    ["Confirm", "y", () => send("confirm", "Confirm"), !!usable],
    ["Reject", "n", () => send("reject", "Reject"), !!usable],
    ["Count", "c", ask("count"), countable],
    ["Species", "s", ask("species"), !!usable],
    ["Tag", "t", ask("tag"), !!usable],
    ["Clear", "Delete", () => send("clear", "Clear the corrections of"), !!usable],
  ];
  // A held key must not decide on pictures that nobody has seen.
  const once = (act: () => unknown) => (event: KeyboardEvent) => event.repeat || act();
  useKeys(0, {
    ...Object.fromEntries(buttons.map(([, key, act, on]) => [key, on && once(act)])),
    ...Object.fromEntries([..."0123456789"].map((x) => [x, countable && once(() => count(+x))])),
  });

  const answered = (text: string) => {
    const [what, on] = asked!;
    if (what === "count") count(Number(text), on);
    else send(what, `${what === "tag" ? "Tag" : "Species"} “${text}” for`, { text }, on);
  };
  return (
    <>
      {buttons.map(([label, key, act, on]) => (
        <button class={label.toLowerCase()} disabled={!on} onClick={act}>
          {label} <kbd>{key === "Delete" ? "Del" : key.toUpperCase()}</kbd>
        </button>
      ))}
      <button disabled={!session.undoable} onClick={undo}>
        Undo <kbd>U</kbd>
      </button>
      {asked && (
        <Question
          what={asked[0]}
          noun={asked[1].noun}
          known={asked[0] === "tag" ? session.state!.tags : session.state!.species}
          answered={answered}
          close={() => setAsked(null)}
        />
      )}
    </>
  );
}

const HINTS = {
  count: "How many animals there are, with or without a box.",
  species: "Leave it empty to take the species away.",
  tag: "A tag that it already has is taken away.",
};

interface QuestionProps {
  what: Asked;
  noun: string;
  known: string[];
  answered: (text: string) => void;
  close: () => void;
}

function Question({ what, noun, known, answered, close }: QuestionProps) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    answered(String(new FormData(event.target as HTMLFormElement).get("answer")).trim());
    close();
  };
  const title = `${what[0]!.toUpperCase()}${what.slice(1)} of this ${noun}`;
  return (
    <Dialog title={title} close={close}>
      <form onSubmit={submit} class="row">
        {what === "count" ? (
          <input
            name="answer"
            aria-label={title}
            type="number"
            min={0}
            max={100000}
            required
            autofocus
          />
        ) : (
          <input
            name="answer"
            aria-label={title}
            list="known"
            maxLength={200}
            required={what === "tag"}
            autocomplete="off"
            autofocus
          />
        )}
        <datalist id="known">
          {known.map((name) => (
            <option value={name} />
          ))}
        </datalist>
        <button class="primary">Save</button>
      </form>
      <p class="quiet">{HINTS[what]}</p>
    </Dialog>
  );
}
