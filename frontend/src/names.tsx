import { number } from "./words";

/** The first few of `count` files. */
export function Names({ names, count }: { names: string[]; count: number }) {
  return (
    <ul>
      {names.map((name) => (
        <li>{name}</li>
      ))}
      {count > names.length && <li>and {number(count - names.length)} more</li>}
    </ul>
  );
}
