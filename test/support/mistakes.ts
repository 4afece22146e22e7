import type { Mistake } from '../../src-main/coach/review/mistake'

export const HALL = ['########', '#@     #', '#  $ . #', '#      #', '########']

function winning(line: string[], value: number): Mistake['best'] {
  return { verdict: 'winnable', line, value, proven: true }
}

const SEATS = [
  { name: 'Ada', strength: 0 },
  { name: 'Rival', strength: 1 },
]

/** One from each game. */
export const MISTAKES = {
  sokoban: {
    position: { game: 'sokoban', id: HALL.join('|'), setup: {}, moves: [...'dr'] },
    ...{ goal: 'win', played: [...'urD'], best: winning([...'RR'], 2), fatal: true, cost: 0 },
  },
  samegame: {
    position: { game: 'samegame', id: '5x2c3s2:3,3,3,3,3,1,1,2,2,1', setup: {}, moves: ['0,0'] },
    ...{ goal: 'clear', played: ['0,1'], best: winning(['2,1', '0,1'], 10), fatal: true, cost: 1 },
  },
  gripple: {
    position: { game: 'gripple', id: 'RRYYRBRYBGYGBBGG', setup: {}, moves: [] },
    ...{ goal: 'solve', played: ['1+'], best: winning(['5-'], 1), fatal: false, cost: 2 },
  },
  atoms: {
    position: { game: 'atoms', id: '3x3p2', setup: { seats: SEATS }, moves: ['0,0', '1,0'] },
    ...{ goal: 'win', played: ['2,2'], best: winning(['0,0'], 1), fatal: true, cost: 1 },
  },
} satisfies Record<string, Mistake>
