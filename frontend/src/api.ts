// Calling the server. What it takes and says is in messages.ts.
import type { Filters, Find } from "./messages";

export type * from "./messages";
/** Left, top, right and bottom, in the upright picture's pixels. */
export type Box = Find["box"];
export type Point = [number, number];
export type View = Filters["view"];

export class Refusal extends Error {}

const NO_ANSWER = "The server does not answer. Start it again, and this page will go on.";

export async function call<T>(path: string, body?: unknown, method = "POST"): Promise<T> {
  const raw = body instanceof Blob;
  const request = {
    method: body === undefined ? "GET" : method,
    body: raw ? body : JSON.stringify(body),
    headers: {
      "Content-Type": raw ? "application/octet-stream" : "application/json",
      "Refusals-As-Answers": "yes",
    },
  };
  const unanswered = () => Promise.reject(new Error(NO_ANSWER));
  const response = await fetch(`/api/${path}`, request).catch(unanswered);
  if (!response.ok) throw new Error(`The server failed (${response.status}).`);
  const answer = await response.json().catch(unanswered);
  if (typeof answer?.refusal === "string") throw new Refusal(answer.refusal);
  return answer;
}

export function pictureUrl(
  job: string,
  id: string,
  size: "small" | "large" | "full",
  around?: Box,
) {
  const query = around ? `?${around.map((side) => `around=${side}`).join("&")}` : "";
  return `/api/jobs/${job}/pictures/${id}/${size}.jpg${query}`;
}
