import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "./api";
import type { Start } from "./api";
import { address, usePolling } from "./hooks";
import { Review } from "./review";
import { droppedFiles, NewJob } from "./start";
import type { Chosen } from "./start";

function Page() {
  const [start, setStart] = useState<Start | null>(null);
  const [trouble, setTrouble] = useState("");
  const [job, setJob] = useState(address().get("job"));
  const [chosen, setChosen] = useState<Chosen[]>([]);

  usePolling(async () => {
    try {
      setStart(await call<Start>("start"));
      return null;
    } catch (error) {
      setTrouble((error as Error).message);
      return 1000;
    }
  }, [job]);

  const add = (files: Chosen[]) => {
    const same = (a: Chosen, b: Chosen) =>
      a.file.size === b.file.size && a.file.lastModified === b.file.lastModified;
    setChosen((before) => {
      const known = new Map(before.map((x) => [x.path, x]));
      return [
        ...before,
        ...files.filter((x) => !known.has(x.path) || !same(known.get(x.path)!, x)),
      ];
    });
  };

  useEffect(() => {
    onhashchange = () => setJob(address().get("job"));
    // Anywhere on the page, and at any time: otherwise the browser would leave for the file.
    ondragover = (event) => event.preventDefault();
    ondrop = async (event) => {
      event.preventDefault();
      if (!start?.new_jobs || !event.dataTransfer?.types.includes("Files")) return;
      add(await droppedFiles(event.dataTransfer));
      location.hash = "";
    };
  }, [start]);

  if (!start) return <p class="notice">{trouble}</p>;
  const shown = start.new_jobs ? job : start.jobs[0];
  if (shown) return <Review key={shown} job={shown} mayStart={!!start.new_jobs} />;
  return <NewJob start={start} chosen={chosen} add={add} clear={() => setChosen([])} />;
}

render(<Page />, document.body);
