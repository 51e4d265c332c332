// A selected find. It is known by its box, which edits change, and never by its place in a list.
import type { Box, Find, Point } from "./api";

const isSameBox = (a: Box, b: Box) => a.every((side, place) => side === b[place]);

export class ChosenFind {
  /** The latest first. The picture on show may be some edits behind, or ahead after an undo. */
  private boxes: Box[];

  /** Those that have shaped its outline: on the animal, or not. */
  clicks: [Point, boolean][] = [];
  /** As it was chosen, before any correction. */
  readonly first: Box;

  constructor(box: Box) {
    [this.boxes, this.first] = [[box], box];
  }

  /** As the edits that have been answered left it. */
  get box(): Box {
    return this.boxes[0]!;
  }

  set box(box: Box) {
    this.boxes = [box, ...this.boxes.filter((x) => !isSameBox(x, box))];
  }

  among(finds: Find[]): Find | undefined {
    return this.boxes.flatMap((box) => finds.filter((x) => isSameBox(x.box, box)))[0];
  }
}
