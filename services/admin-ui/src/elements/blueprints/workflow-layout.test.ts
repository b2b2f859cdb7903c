import { expect, test } from "vitest";
import { layOut } from "./workflow-layout.ts";

test("any workflow, cycles too, has an arrow for each link and whole names that lie apart and in view", () => {
  let seed = 7;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const event = (index: number) => `e${index}${"Happened".repeat(index)}`;
  const events = () => Array.from({ length: below(3) }, () => event(below(6)));

  for (let round = 0; round < 200; round++) {
    const steps = Array.from({ length: 1 + below(8) }, (_, index) => ({
      name: `s${index}${"_step".repeat(below(12))}`,
      accepts: events(),
      emits: events(),
    }));
    const { boxes, arrows, left, width, height } = layOut({
      startEvents: [{ name: event(0) }],
      stopEvents: [{ name: event(5) }],
      steps,
    });

    const links = steps.flatMap((from) =>
      steps
        .filter((to) => from.emits.some((name) => to.accepts.includes(name)))
        .map((to) => from.name + to.name),
    );
    const drawn = arrows.filter(({ from, to }) => from.isStep && to.isStep);
    expect(drawn.map(({ from, to }) => from.name + to.name).sort()).toEqual(links.sort());
    expect(boxes.map(({ lines }) => lines.join(""))).toEqual(boxes.map(({ name }) => name));

    const texts = [...boxes, ...drawn.map(({ label }) => label)];
    const misplaced = texts.filter(
      (text) =>
        !(text.x - text.width / 2 >= left && text.x + text.width / 2 <= left + width) ||
        !(text.y - text.height / 2 >= 0 && text.y + text.height / 2 <= height) ||
        texts.some(
          (other) =>
            other !== text &&
            Math.abs(other.x - text.x) < (other.width + text.width) / 2 &&
            Math.abs(other.y - text.y) < (other.height + text.height) / 2,
        ),
    );
    expect(misplaced).toEqual([]);
  }
});
