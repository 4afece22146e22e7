import fc from 'fast-check'
import { levelProblems, positionOfRows } from '../../src-main/games/sokoban/rules/position'
import { Random } from '../../src-main/games/lib/random'

/** Small playable levels with scattered walls, boxes and goals. Many cannot be won. */
export function randomLevels({ side = 5, mostBoxes = 3 } = {}) {
  return fc
    .nat()
    .map((seed) => {
      const random = new Random(String(seed))
      for (;;) {
        const rows = scatter(random, side, 1 + random.below(mostBoxes))
        if (levelProblems(rows).length === 0) return rows
      }
    })
    .map((rows) => ({ rows, position: positionOfRows(rows), [fc.toStringMethod]: () => `\n${rows.join('\n')}` }))
}

function scatter(random: Random, side: number, boxes: number): string[] {
  const squares = Array.from({ length: side * side }, (): string => (random.below(6) === 0 ? '#' : ' '))
  const [player, ...others] = random.shuffle(squares.map((_, index) => index))
  squares[player] = '@'
  const isInner = (index: number) =>
    index % side > 0 && index % side < side - 1 && index > side && index < side * (side - 1)
  for (const box of others.filter((index) => isInner(index) || random.below(8) === 0).slice(0, boxes))
    squares[box] = '$'
  for (const goal of random.shuffle([player, ...others]).slice(0, boxes)) {
    squares[goal] = { '@': '+', $: '*' }[squares[goal]] ?? '.'
  }
  const inner = Array.from({ length: side }, (_, y) => `#${squares.slice(y * side, (y + 1) * side).join('')}#`)
  return ['#'.repeat(side + 2), ...inner, '#'.repeat(side + 2)]
}
