// `levels.problem` holds English text, as it has since format 1. This turns it back into a message.
// Call it on the store's thread or from the command line, where `t` gives English.
import { MAX_SIDE } from '@shared/games/sokoban/squares'
import { msg, t, verbatim, type Message } from '@shared/messages'
import { rowsOfBoard } from '../../../games/sokoban/records'
import { levelProblems } from '../../../games/sokoban/rules/position'

/** A row as the database has it. */
export type WithProblemText<Row> = Omit<Row, 'problem'> & { problem: string | null }

const RUN_LENGTH_FAULTS = [
  msg('formats.zeroCount'),
  msg('formats.trailingCount'),
  msg('formats.strayBracket'),
  msg('formats.unclosedBracket'),
]

export function withProblem<Row extends { board: string; problem: string | null }>(
  row: Row,
): Omit<Row, 'problem'> & { problem: Message | null } {
  return { ...row, problem: row.problem === null ? null : storedProblem(row.problem, row.board) }
}

/** Most problems can be found in the board again. The rest were in the file's text, which the board no longer shows. */
export function storedProblem(english: string, board: string): Message {
  const number = Number(/\d+/.exec(english))
  const runLengthFaults = [...RUN_LENGTH_FAULTS, msg('formats.bracketsTooDeep', { limit: number })]
  const candidates = [
    ...levelProblems(rowsOfBoard(board)),
    msg('formats.hexagonal'),
    msg('formats.levelTooLarge', { side: MAX_SIDE }),
    msg('formats.notASquare', { row: number, character: /".*"/s.exec(english)?.[0] ?? '' }),
    ...runLengthFaults.map((reason) => msg('formats.malformedRows', { reason })),
  ]
  return candidates.find((candidate) => t(candidate) === english) ?? verbatim(english)
}
