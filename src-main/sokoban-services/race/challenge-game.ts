import type { Game } from '../../games/contract'
import { sokoban } from '../../games/sokoban/game'
import { queries } from '../../games/sokoban/queries'
import { isSolved, type Position } from '../../games/sokoban/rules/position'

/** Without an `end`, any win will do. */
export function isAtEnd(position: Position, end?: Position): boolean {
  return end ? Buffer.compare(position.cells, end.cells) === 0 : isSolved(position)
}

/** Sokoban from one position to another. Winning the level on the way ends it too. */
export function challengeGame(start: Position, end?: Position): Game<Position> {
  const isOver = (position: Position): boolean => isAtEnd(position, end) || isSolved(position)
  return {
    ...sokoban,
    start: () => ({ ...start, moves: 0, pushes: 0 }),
    outcome: (position) => ({ status: isOver(position) ? 'won' : 'playing', score: position.moves }),
    queries: {
      ...queries,
      'sokoban.playerPath': (position, gesture) =>
        isOver(position) ? undefined : queries['sokoban.playerPath'](position, gesture),
    },
    canBeCoached: () => false,
  }
}
