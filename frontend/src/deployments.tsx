// Where and when each camera worked, as a table to fill in.
import { useState } from "preact/hooks";
import type { DeploymentRows } from "./api";
import { usePolling } from "./hooks";
import type { Session } from "./session";

/** Each column's title, and an example. */
const COLUMNS = {
  folder: ["Folder", ""],
  deployment: ["Name", ""],
  site: ["Site", ""],
  start: ["Start", "2024-05-01 09:30"],
  end: ["End", "2024-06-12"],
  latitude: ["Latitude", "48.4047"],
  longitude: ["Longitude", "2.7016"],
  time_zone: ["Time zone", "Europe/Paris"],
  clock_offset: ["Add to its clock", "-1:00:00"],
};
const PROJECT = {
  project: ["Project", ""],
  contact: ["Contact", ""],
  sampling_design: ["Sampling design", "systematic random"],
};

export function Deployments({ session, close }: { session: Session; close: () => void }) {
  const [table, setTable] = useState<DeploymentRows | null>(null);
  const [problem, setProblem] = useState("");
  usePolling(async () => (setTable(await session.call("deployments", {})), null), []);
  if (!table) return <progress aria-label="Loading" />;

  const { rows } = table;
  const setRows = (rows: DeploymentRows["rows"]) => setTable({ ...table, rows });
  const cell = (place: number, name: string, [title, example]: string[], label = title) => (
    <input
      aria-label={label}
      placeholder={example && `as ${example}`}
      value={rows[place]?.[name] ?? ""}
      onInput={({ currentTarget: { value } }) =>
        setRows(rows.map((row, own) => (own === place ? { ...row, [name]: value } : row)))
      }
    />
  );
  const save = async (event: Event) => {
    event.preventDefault();
    try {
      await session.call("save-deployments", table);
      await session.poll();
      close();
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  const stating = (name: string) =>
    Math.max(
      0,
      rows.findIndex((row) => name in row),
    );
  return (
    <form class="deployments" onSubmit={save}>
      <p>
        A deployment is one camera at one place for a span of time. Give a camera that was moved a
        row for each place. Camtrap DP needs the coordinates and the time zone.
      </p>
      <div>
        <table>
          <tr>
            {Object.values(COLUMNS).map(([title]) => (
              <th>{title}</th>
            ))}
          </tr>
          {rows.map((_, place) => (
            <tr>
              {Object.entries(COLUMNS).map(([name, words]) => (
                <td>{cell(place, name, words, `${words[0]}, row ${place + 1}`)}</td>
              ))}
              <td>
                <button
                  type="button"
                  aria-label={`Remove row ${place + 1}`}
                  onClick={() => setRows(rows.filter((_, own) => own !== place))}
                >
                  ×
                </button>
              </td>
            </tr>
          ))}
        </table>
      </div>
      <p class="row">
        {Object.entries(PROJECT).map(([name, words]) => (
          <label>
            {words[0]} {cell(stating(name), name, words)}
          </label>
        ))}
      </p>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <p class="row">
        <button class="primary">Save</button>
        <button type="button" onClick={() => setRows([...rows, {}])}>
          Add a row
        </button>
        <a download href={`/api/jobs/${session.job}/deployments.csv`}>
          Download what is saved
        </a>
      </p>
    </form>
  );
}
