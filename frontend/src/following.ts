// Following one animal from picture to picture. Each step is saved, and then shown.
import { ChosenFind } from "./chosen_find";
import type { Done, Session } from "./session";

export class Following {
  /** "stopping" still shows the step that is on its way. "left": the user looks elsewhere. */
  state: "going" | "stopping" | "left" = "going";

  /** `pictures` begin with the one that the find is in. `show` gets none where it is hidden. */
  async run(
    session: Session,
    pictures: string[],
    find: ChosenFind,
    show: (picture: string, find?: ChosenFind) => void,
  ) {
    await session.settled(); // its last correction gives the find's box
    const [run, cover] = [Math.random().toString(36), pictures[0]!];
    const done: Done = {
      edits: [],
      label: "Follow the animal",
      key: cover,
      scope: "picture",
      cover,
    };
    let from = { start: cover, box: find.box, replaced: find.first as typeof find.box | null };
    for (const picture of pictures.slice(1)) {
      if (this.state !== "going") break;
      session.wantPictures([picture], () => true);
      const saved = await session.follow({ run, picture, ...from }, done);
      if (!saved || this.hasLeft) break;
      if (saved.box) from = { start: picture, box: saved.box, replaced: saved.replaced };
      show(picture, saved.box ? new ChosenFind(saved.box) : undefined);
    }
    this.state = "left";
    session.changed();
  }

  get hasLeft() {
    return this.state === "left";
  }
}
