import { expect, test } from "vitest";
import { BOX, layOut } from "./workflow-layout.ts";

test("any workflow, cycles too, has an arrow for each link and boxes that lie apart and in view", () => {
  let seed = 7;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const events = () => Array.from({ length: below(3) }, () => `e${below(6)}`);

  for (let round = 0; round < 200; round++) {
    const steps = Array.from({ length: 1 + below(8) }, (_, index) => ({
      name: `s${index}`,
      accepts: events(),
      emits: events(),
    }));
    const { boxes, arrows, left, width, height } = layOut({
      startEvents: [{ name: "e0" }],
      stopEvents: [{ name: "e5" }],
      steps,
    });

    const links = steps.flatMap((from) =>
      steps
        .filter((to) => from.emits.some((name) => to.accepts.includes(name)))
        .map((to) => from.name + to.name),
    );
    const drawn = arrows.filter(({ from, to }) => from.isStep && to.isStep);
    expect(drawn.map(({ from, to }) => from.name + to.name).sort()).toEqual(links.sort());
    const misplaced = boxes.filter(
      (box) =>
        box.x - BOX.width / 2 < left ||
        box.x + BOX.width / 2 > left + width ||
        box.y + BOX.height / 2 > height ||
        boxes.some((other) => other !== box && other.y === box.y && Math.abs(other.x - box.x) < BOX.width),
    );
    expect(misplaced).toEqual([]);
  }
});
