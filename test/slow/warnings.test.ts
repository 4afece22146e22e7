import { expect, it } from 'vitest'
import { findWarnings } from '../../src-main/games/sokoban/deadlocks/warnings'
import { positionOfRows } from '../../src-main/games/sokoban/rules/position'
import { applyMoves } from '../../src-main/games/sokoban/rules/rules'
import { allSampleLevels, hasSamplePacks } from '../support/sample-packs'

it.skipIf(!hasSamplePacks)('warns about no position of any known solution', () => {
  const falseAlarms: string[] = []
  let [solutionsTried, positionsTried] = [0, 0]
  for (const { rows, title, solutions } of allSampleLevels().filter((level) => level.solutions.length > 0)) {
    const start = positionOfRows(rows)

    for (const { lurd } of solutions) {
      solutionsTried++
      let position = start
      // A walk changes nothing that a warning depends on, so only the start and each push need trying.
      for (const moves of ['', ...lurd.split(/(?<=[LURD])/)]) {
        position = applyMoves(position, moves)
        positionsTried++
        const deadlock = findWarnings(position).deadlock
        if (deadlock) falseAlarms.push(`${title}, move ${position.moves}: ${deadlock.kind}`)
      }
    }
  }
  console.log(`${positionsTried} positions of ${solutionsTried} solutions`)
  expect(solutionsTried).toBeGreaterThan(0)
  expect(falseAlarms).toEqual([])
})
