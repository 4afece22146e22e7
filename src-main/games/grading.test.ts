import { expect, it } from 'vitest'
import type { Analysis } from '@shared/game'
import { atoms } from './atoms'
import { candidateOf } from './grading'

function candidate(id: string, answer: Omit<Analysis, 'line'>) {
  const graded = candidateOf(atoms, atoms.info.goals[0], atoms.start(id, {}), ['0,0'], { ...answer, line: ['2,2'] })
  expect(graded.line).toEqual(['0,0', '2,2'])
  return [graded.verdict, graded.value, graded.proven]
}

it("takes the next player's standing as the opposite of the mover's only between two", () => {
  const behind = { verdict: 'unknown', value: -0.5, proven: false } as const
  const lost = { verdict: 'lost', value: -1, proven: true } as const
  expect(candidate('3x3p2', behind)).toEqual(['unknown', 0.5, false])
  expect(candidate('3x3p2', lost)).toEqual(['winnable', 1, true])
  expect(candidate('3x3p3', behind)).toEqual(['unknown', undefined, false])
  expect(candidate('3x3p3', lost)).toEqual(['unknown', undefined, false])
  expect(candidate('3x3p3', { verdict: 'winnable', value: 1, proven: true })).toEqual(['lost', -1, true])
})
