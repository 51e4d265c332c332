import type { Card, Item } from "./api";

export const number = (value: number) => value.toLocaleString("en");

const plural = (noun: string) => (noun === "person" ? "people" : `${noun}s`);

export const counted = (count: number, noun: string) =>
  `${number(count)} ${count === 1 ? noun : plural(noun)}`;

export const NOUNS: Record<Item["scope"], string> = {
  event: "event",
  picture: "picture",
  video: "video",
  repeats: "group of repeats",
};

export const when = (time: string | null) => time?.slice(0, 19).replace("T", " ") ?? "";

export function duration(seconds: number): string {
  if (seconds < 90) return counted(Math.ceil(seconds), "second");
  if (seconds < 5400) return counted(Math.round(seconds / 60), "minute");
  return `${(seconds / 3600).toFixed(1)} hours`;
}

export function verdict(card: Card): string {
  if (card.status === "failed") return "Failed";
  if (card.doubt) return card.doubt === "recount" ? "Count again" : "Reviewers disagree";
  if (!card.count) return "Empty";
  const sure = card.reviewed || !card.finds.length;
  const noun = card.category !== "animal" && card.category;
  if (sure) return counted(card.count, noun || "animal");
  return `${counted(card.count, noun || "find")}, ${card.confidence.toFixed(2)}`;
}

export const capital = (text: string) => text[0]!.toUpperCase() + text.slice(1);
