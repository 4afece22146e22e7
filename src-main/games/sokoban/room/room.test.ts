import fc from 'fast-check'
import { expect, test } from 'vitest'
import { randomLevels } from '../../../../test/support/random-levels'
import { Random } from '../../lib/random'
import { Assignment } from './assignment'
import { NEVER } from './distances'
import { BOXED, Floor, FREE } from './floor'
import { Heap } from './heap'
import { roomOf } from './room'

test('two sides of a box are linked just when the player can walk from one to the other', () => {
  const property = fc.property(randomLevels({ side: 6 }), ({ position }) => {
    const room = roomOf(position)
    const floor = new Floor(room)
    for (let placement = 0; placement < room.size * 4; placement++) {
      if (room.neighbours[placement] === room.size) continue
      floor.contents[placement >> 2] = BOXED
      floor.walkFrom(room.neighbours[placement])
      floor.contents[placement >> 2] = FREE
      const reached = [0, 1, 2, 3].filter((side) => floor.steps[room.neighbours[(placement & ~3) + side]] >= 0)
      expect(room.linkedSides[placement]).toBe(reached.reduce((sides, side) => sides | (1 << side), 0))
    }
  })
  fc.assert(property, { seed: 1, numRuns: 60 })
})

test('an assignment stays the cheapest as its boxes move, and never overstates a change', () => {
  const [count, places] = [5, 12]
  const random = new Random('assignment')
  const distances = Int32Array.from({ length: places * count }, () => (random.below(3) ? random.below(20) : NEVER))
  const cheapest = ([box, ...boxes]: number[], goals = [0, 1, 2, 3, 4]): number =>
    box === undefined
      ? 0
      : Math.min(
          ...goals.map(
            (goal) =>
              distances[box * count + goal] +
              cheapest(
                boxes,
                goals.filter((other) => other !== goal),
              ),
          ),
        )
  const assignment = new Assignment(distances, count)
  const placements = new Int32Array(count)
  let total = assignment.solve(placements)
  for (let turn = 0; turn < 300; turn++) {
    const [box, placement] = [random.below(count), random.below(places)]
    const least = total + assignment.leastChange(box, placement)
    placements[box] = placement
    total = assignment.solve(placements)
    expect(total).toBe(cheapest([...placements]))
    expect(least).toBeLessThanOrEqual(total)
  }
})

test('a heap gives its items back by rising key', () => {
  const items = Array.from({ length: 1000 }, (_, item) => item)
  const heap = new Heap()
  for (const item of new Random('heap').shuffle([...items])) heap.push(item / 2, item)
  expect(items.map(() => heap.pop())).toEqual(items)
})
