import type { Card } from "./api";

export const number = (value: number) => value.toLocaleString("en");

export const counted = (count: number, noun: string) =>
  `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const when = (time: string | null) => time?.slice(0, 19).replace("T", " ") ?? "";

export function duration(seconds: number): string {
  if (seconds < 90) return counted(Math.ceil(seconds), "second");
  if (seconds < 5400) return counted(Math.round(seconds / 60), "minute");
  return `${(seconds / 3600).toFixed(1)} hours`;
}

export function verdict(card: Card): string {
  if (card.status === "failed") return "Failed";
  const best = Math.max(0, ...card.finds.map((find) => find.confidence));
  if (card.doubt) return card.doubt === "recount" ? "Count again" : "Reviewers disagree";
  if (!card.count) return "Empty";
  const sure = card.reviewed || !card.finds.length;
  return sure
    ? counted(card.count, "animal")
    : `${counted(card.count, "find")}, ${best.toFixed(2)}`;
}
