import type { ShownMove, ShownScene } from '@shared/lessons'
import type { Phase } from '@shared/game'
import { msg } from '@shared/messages'
import type { Game } from '../../games/contract'
import { wordsOf, type Lesson } from '../../games/lesson'
import { cellOfMove } from '../../games/moves'

/** Plays a lesson's scenes out, since the window has no rules of its own. */
export function demonstrationOf(game: Game, { example, scenes }: Lesson): ShownScene[] {
  const start = game.start(example.id, example.setup)
  let state = start

  function play(move: string): ShownMove {
    const [before, moves, phases] = [state, [move], [] as Phase[]]
    state = game.apply(before, moves, phases)
    const narration = game.narrate(before, moves, state)
    return { grid: game.grid(before), moves, place: game.placeOf(before, moves), phases, narration }
  }

  return scenes.map(({ caption, restarts, marked, moves }) => {
    if (restarts) state = start
    const grid = game.grid(state)
    const cells = wordsOf(marked).map((cell) => cellOfMove(cell, grid)!)
    return { caption: msg(caption), grid, restarts, marked: cells, moves: wordsOf(moves).map(play) }
  })
}
