// The corrections that the grid and the large view share, as buttons and as keys.
import { useState } from "preact/hooks";
import type { Edit, Routes } from "./api";
import { Dialog } from "./dialog";
import { usePolling } from "./hooks";
import { once, useKeys } from "./keys";
import type { Session, Target } from "./session";
import { capital, counted, NOUNS } from "./words";

/** Such as "event" or "12 events". */
function nounOf(targets: Target[]): string {
  const noun = targets[0]!.find ? "find" : NOUNS[targets[0]!.about.scope];
  return targets.length > 1 ? counted(targets.length, noun) : noun;
}

type Asked = "count" | "species" | "tag";

interface Props {
  session: Session;
  targets: Target[];
  /** `settles`: the target needs no more attention. */
  acted: (settles: boolean) => void;
  undo: () => void;
}

export function Actions({ session, targets, acted, undo }: Props) {
  const [asked, setAsked] = useState<[Asked, Target[]] | null>(null);
  const usable = targets.filter((x) => x.card.status !== "failed");
  const any = usable.length > 0;
  const countable = any && usable.every((x) => !x.about.boxes && !x.find);

  const send = (action: Edit["action"], label: string, more?: Partial<Edit>, on = usable) => {
    const name = on.length > 1 ? "" : `${on[0]!.find ? " in" : ""} ${on[0]!.card.name}`;
    session.edit({ action, ...more }, on, `${label} ${nounOf(on)}${name}`);
    acted(["confirm", "reject", "count"].includes(action));
  };
  const count = (count: number, on = usable) => send("count", `Count ${count} in`, { count }, on);
  const ask = (what: Asked) => () => setAsked([what, usable]);
  const category = (text: string) => () => send("species", `Category “${text}” for`, { text });
  const buttons: [string, string, () => unknown, boolean][] = [
    ["Confirm", "y", () => send("confirm", "Confirm"), any],
    ["Reject", "n", () => send("reject", "Reject"), any],
    ["Count", "c", ask("count"), countable],
    ["Species", "s", ask("species"), any],
    ["Person", "m", category("person"), any],
    ["Vehicle", "v", category("vehicle"), any],
    ["Animal", "a", category("animal"), any],
    ["Tag", "t", ask("tag"), usable.length === 1],
    ["Clear", "Delete", () => send("clear", "Clear the corrections of"), any],
  ];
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
        <button class={label.toLowerCase()} disabled={!on} onClick={once(act)}>
          {label} <kbd>{key === "Delete" ? "Del" : key.toUpperCase()}</kbd>
        </button>
      ))}
      <button disabled={!session.undoable} onClick={undo}>
        Undo <kbd>U</kbd>
      </button>
      {asked && (
        <Question
          what={asked[0]}
          noun={nounOf(asked[1])}
          session={session}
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
  session: Session;
  answered: (text: string) => void;
  close: () => void;
}

function Question({ what, noun, session, answered, close }: QuestionProps) {
  const [species, setSpecies] = useState<Routes["species"][1]>([]);
  usePolling(
    async () => (what === "species" && setSpecies(await session.call("species", {})), null),
    [],
  );
  const known = what === "tag" ? session.state!.tags.map((x) => [x, ""]) : species;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    answered(String(new FormData(event.target as HTMLFormElement).get("answer")).trim());
    close();
  };
  const title = `${capital(what)} of ${/^\d/.test(noun) ? "these" : "this"} ${noun}`;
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
          {known.map(([common, scientific]) => (
            <option
              value={common || scientific}
              label={common && scientific && `${common} (${scientific})`}
            />
          ))}
        </datalist>
        <button class="primary">Save</button>
      </form>
      <p class="quiet">{HINTS[what]}</p>
    </Dialog>
  );
}
