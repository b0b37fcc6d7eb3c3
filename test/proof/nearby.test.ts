import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexesOver, indexesUnder, layersOver } from '../../src/scene/nearby.ts';

const layerAt = (left, top, width, height) => ({
  mark: { kind: 'shape' },
  left,
  top,
  right: left + width,
  bottom: top + height,
});
const touch = (a, b) => a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

test('the layers near one hold all that touch it, in order, on a face of any size', () => {
  const [place, size] = [fc.integer({ min: -50, max: 400 }), fc.oneof(fc.nat(12), fc.nat(500))];
  const faces = fc.array(fc.tuple(place, place, size, size), { minLength: 1, maxLength: 500, size: 'max' });
  fc.assert(
    fc.property(faces, fc.nat(), (boxes, pick) => {
      const layers = boxes.map((box) => layerAt(...box));
      const index = pick % layers.length;
      const touches = (at) => touch(layers[at], layers[index]);
      const near = [...indexesUnder(layers, index), index, ...indexesOver(layers, index)];
      expect(near.filter(touches)).toEqual([...layers.keys()].filter(touches));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a cell of a large board has only a few', () => {
  const layers = Array.from({ length: 10_000 }, (_, at) => layerAt((at % 100) * 10, Math.floor(at / 100) * 10, 9, 9));
  expect(layersOver(layers, 5050).length).toBeLessThan(50);
});
