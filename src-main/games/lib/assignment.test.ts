import { expect, test } from 'vitest'
import { Assignment } from './assignment'
import { Random } from './random'

test('an assignment stays the cheapest as its rows change, and bounds each change', () => {
  const [columns, rowCount] = [5, 12]
  const random = new Random('assignment')
  const costs = Int32Array.from({ length: rowCount * columns }, () => (random.below(3) ? random.below(20) : 1 << 20))
  const cheapest = ([row, ...rest]: number[], free = [0, 1, 2, 3, 4]): number =>
    row === undefined
      ? 0
      : Math.min(...free.map((column, i) => costs[row * columns + column] + cheapest(rest, free.toSpliced(i, 1))))
  const assignment = new Assignment(costs, columns)
  const rows = Int32Array.of(0, 1, 2, 3, 4)
  for (let turn = 0; turn < 500; turn++) {
    const before = assignment.solve(rows)
    const [index, row] = [random.below(columns), random.below(rowCount)]
    if (rows.includes(row)) continue
    const [least, most] = [assignment.leastChange(rows[index], row), assignment.mostChange(rows[index], row)]
    rows[index] = row
    const after = assignment.solve(rows)
    expect(after).toBe(cheapest([...rows]))
    expect(after - before).toBeGreaterThanOrEqual(least)
    expect(after - before).toBeLessThanOrEqual(most)
  }
})
