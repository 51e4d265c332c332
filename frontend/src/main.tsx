import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { address, useNavigation } from "./address";
import { call } from "./api";
import type { Start } from "./api";
import { droppedFiles, joined } from "./drop";
import type { Chosen } from "./drop";
import { usePolling } from "./hooks";
import { Review } from "./review";
import { NewJob } from "./start";

function Page() {
  const [start, setStart] = useState<Start | null>(null);
  const [trouble, setTrouble] = useState("");
  const [place, setPlace] = useState(address);
  const [chosen, setChosen] = useState<Chosen[]>([]);
  const [job, copying] = [place.get("job"), place.get("copying")];
  useNavigation(() => setPlace(address()));

  usePolling(async () => {
    try {
      setStart(await call<Start>("start"));
      return null;
    } catch (error) {
      setTrouble((error as Error).message);
      return 1000;
    }
  }, [job, copying]);

  const add = (files: Chosen[]) => setChosen((before) => joined(before, files));
  useLayoutEffect(() => {
    // Anywhere on the page, and at any time: otherwise the browser would leave for the file.
    ondragover = (event) => event.preventDefault();
    ondrop = async (event) => {
      event.preventDefault();
      if (!start?.new_jobs || !event.dataTransfer?.types.includes("Files")) return;
      add(await droppedFiles(event.dataTransfer));
      if (address().has("job")) location.hash = "";
    };
  }, [start]);

  if (!start) return trouble ? <p class="notice">{trouble}</p> : null;
  const shown = start.new_jobs ? job : start.jobs[0]!.id;
  if (shown) return <Review key={shown} job={shown} mayStart={!!start.new_jobs} />;
  const interrupted = start.jobs.find((x) => x.id === copying && x.unfinished);
  return (
    <NewJob
      key={interrupted?.id}
      {...{ start, interrupted, chosen, add }}
      clear={() => setChosen([])}
    />
  );
}

render(<Page />, document.body);
