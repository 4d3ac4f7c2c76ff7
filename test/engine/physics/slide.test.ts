import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cosine, gap } from '../../../engine/physics/geometry';
import { slide } from '../../../engine/physics/slide';
import { shotTo } from '../../../engine/physics/surface';

const table = (...zones) => ({ discRadius: 10, friction: 0.25, topSpeed: 3000, zones });
const DECELERATION = 0.25 * 9810;
const speed = fc.integer({ min: -2100, max: 2100 });
const place = fc.integer({ min: -4000, max: 4000 }).map((tenths) => tenths / 10);

test('a disc slows evenly: twice the speed slides four times as far, for twice as long', () => {
  const [slow, fast] = [1000, 2000].map((v) => slide(table(), [0, 0], [v, 0], true));
  expect([slow.rest, fast.rest]).toEqual([
    [203.9, 0],
    [815.5, 0],
  ]);
  expect([slow.frames.length, fast.frames.length]).toEqual([26, 50]);
});

test('the closed form and matter-js agree on every flick', () => {
  const obstacles = table(
    { centre: [100, 50], radius: 15, bounce: 0.6 },
    { centre: [-150, 0], radius: 40, friction: 0.75 },
  );
  fc.assert(
    fc.property(place, place, speed, speed, (x, y, vx, vy) => {
      expect(slide(obstacles, [x, y], [vx, vy], false).corners).toEqual(
        slide(obstacles, [x, y], [vx, vy], true).corners,
      );
    }),
    { numRuns: 1000 },
  );
});

test('they also agree on which flicks a hole catches', () => {
  const lane = table({ centre: [0, -300], radius: 12, catches: 400 });
  let caught = 0;
  fc.assert(
    fc.property(fc.integer({ min: -70, max: 70 }), fc.integer({ min: -1330, max: -1150 }), (vx, vy) => {
      const [quick, stepped] = [false, true].map((animated) => slide(lane, [0, 0], [vx, vy], animated));
      expect([quick.rest, quick.caught]).toEqual([stepped.rest, stepped.caught]);
      if (quick.caught) caught++;
    }),
    { numRuns: 1000 },
  );
  expect(caught).toBeGreaterThan(200);
  expect(caught).toBeLessThan(800);
});

test.each([0.6, 1.3])(
  'with a bounce of %s, no shot passes through, and each is within 4° and 4% of the exact one',
  (bounce) => {
    for (const v of [1000, 1500, 2200, 3000]) {
      for (let x = -24; x <= 24; x += 0.5) {
        const { bounces, corners, rest } = slide(
          table({ centre: [0, -200], radius: 15, bounce }),
          [x, 0],
          [0, -v],
          true,
        );
        const normal = [x / 25, Math.sqrt(625 - x * x) / 25];
        const arriving = Math.sqrt(v * v - 2 * DECELERATION * (200 - 25 * normal[1]));
        const kick = (1 + bounce) * arriving * normal[1];
        const exact = [kick * normal[0], kick * normal[1] - arriving];
        const went = [rest[0] - corners[1][0], rest[1] - corners[1][1]];
        const angle = Math.atan2(went[0] * exact[1] - went[1] * exact[0], went[0] * exact[0] + went[1] * exact[1]);
        expect(bounces).toHaveLength(1);
        expect((Math.abs(angle) * 180) / Math.PI).toBeLessThan(4);
        expect(
          Math.abs(Math.hypot(...went) / (Math.min(3000, Math.hypot(...exact)) ** 2 / (2 * DECELERATION)) - 1),
        ).toBeLessThan(0.04);
      }
    }
  },
);

test('a hole catches a slow disc, and not a fast one', () => {
  const lane = table({ centre: [0, -200], radius: 12, catches: 400 });
  expect(slide(lane, [0, 0], [0, -1040], true).rest).toEqual([0, -200]);
  expect(slide(lane, [0, 0], [0, -1150], true).caught).toBeUndefined();
});

test('a shot at a spot allows for sticky ground', () => {
  const sticky = table({ centre: [100, 0], radius: 40, friction: 0.75 });
  expect(gap(slide(sticky, [0, 0], shotTo(sticky, [0, 0], [300, 20]), true).rest, [300, 20])).toBeLessThan(1);
});

test('the portable cosine is the cosine', () => {
  for (let degrees = 0; degrees <= 180; degrees += 7.5) {
    expect(cosine(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 11);
  }
});
