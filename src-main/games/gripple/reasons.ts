import type { Idea, Reason } from '@shared/coach'
import type { Move } from '@shared/game'
import { PEGS, QUADRANTS, REGIONS, turnOfMove } from '@shared/games/gripple/board'
import { msg } from '@shared/messages'
import { applyMoves, type GrippleState } from './rules'

const TURN_SENTENCES = {
  nearer: 'gripple.turnNearer',
  level: 'gripple.turnLevel',
  further: 'gripple.turnFurther',
} as const

/** `before` and `after` are the exact distances to a win. */
export function explainTurn(move: Move, before: number, after: number): Reason {
  const kind = after < before ? 'nearer' : after === before ? 'level' : 'further'
  const sentence = after === 0 ? msg('gripple.turnWins') : msg(TURN_SENTENCES[kind], { turns: after })
  return { kind, sentence, cells: [...REGIONS[turnOfMove(move)!.region].cells] }
}

/**
 * A solution's last turn completes all four quadrants at once, so none comes first. This names the unfinished colour
 * with most pegs already in the quadrant where the solution puts it.
 */
export function ideaOf(state: GrippleState, solution: readonly Move[]): Idea {
  if (solution.length === 1) return { kind: 'finish', sentence: msg('gripple.ideaFinish'), cells: [] }
  const { pegs } = state
  const solved = applyMoves(state, solution).pegs
  const [{ region, colour }] = QUADRANTS.map(({ name, cells }) => {
    const colour = solved[cells[0]]
    return { region: name, colour, missing: cells.filter((cell) => pegs[cell] !== colour).length }
  }).sort((one, other) => (one.missing || Infinity) - (other.missing || Infinity))
  return {
    kind: 'gather',
    sentence: msg('gripple.ideaGather', { region, pegs: msg('gripple.pegsOfColour', { colour: PEGS[colour].name }) }),
    cells: [...pegs.keys()].filter((cell) => pegs[cell] === colour),
  }
}
