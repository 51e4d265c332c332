// The corrections that the grid and the large view share, as buttons and as keys.
import { useState } from "preact/hooks";
import type { Edit, Routes } from "./api";
import { Dialog } from "./dialog";
import { usePolling } from "./hooks";
import { once, useKeys } from "./keys";
import type { Session, Target } from "./session";
import { capital, NOUNS } from "./words";

const nounOf = (target: Target) => (target.find ? "find" : NOUNS[target.about.scope]);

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
  const countable = !!usable && !usable.about.boxes && !usable.find;

  const send = (action: Edit["action"], label: string, more?: Partial<Edit>, on = usable) => {
    if (!on) return;
    const said = `${label} ${nounOf(on)}${on.find ? " in" : ""} ${on.card.name}`;
    session.edit({ action, ...more }, on, said);
    acted(["confirm", "reject", "count"].includes(action));
  };
  const count = (count: number, on = usable) => send("count", `Count ${count} in`, { count }, on);
  const ask = (what: Asked) => () => usable && setAsked([what, usable]);
  const category = (text: string) => () => send("species", `Category “${text}” for`, { text });
  const buttons: [string, string, () => unknown, boolean][] = [
    ["Confirm", "y", () => send("confirm", "Confirm"), !!usable],
    ["Reject", "n", () => send("reject", "Reject"), !!usable],
    ["Count", "c", ask("count"), countable],
    ["Species", "s", ask("species"), !!usable],
    ["Person", "m", category("person"), !!usable],
    ["Vehicle", "v", category("vehicle"), !!usable],
    ["Animal", "a", category("animal"), !!usable],
    ["Tag", "t", ask("tag"), !!usable],
    ["Clear", "Delete", () => send("clear", "Clear the corrections of"), !!usable],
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
  const title = `${capital(what)} of this ${noun}`;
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
