import { z } from 'zod'
import type { CoachRequests } from '@shared/ipc/coach'
import { moveSchema } from '../games/schemas'
import { preview } from './coach'
import { atTable, handler, type Handlers } from '../app/handler'
import type { Services } from '../app/services'

const consultation = atTable.extend({ goal: z.string().max(100) })
const withMoves = atTable.extend({ moves: z.array(moveSchema) })

export function coachHandlers({ tables, coach, emit }: Services): Handlers<CoachRequests> {
  coach.on('progress', (table, { value }, positions) => emit('coachProgress', { table: table.id, positions, value }))
  coach.on('reviewProgress', (table, review) => emit('reviewProgress', { table: table.id, review }))

  return {
    askHint: handler(consultation, ({ table, goal }) => coach.hint(tables.get(table), goal)),
    solveFromHere: handler(consultation, ({ table, goal }) => coach.solve(tables.get(table), goal)),
    checkLight: handler(atTable, ({ table }) => coach.light(tables.get(table))),
    rewind: handler(atTable, ({ table }) => coach.rewind(tables.get(table))),
    review: handler(consultation, ({ table, goal }) => coach.review(tables.get(table), goal)),
    stopThinking: handler(z.object({ purpose: z.enum(['advice', 'light', 'review', 'computer']) }), ({ purpose }) =>
      coach.stop(purpose),
    ),
    previewMoves: handler(withMoves, ({ table, moves }) => preview(tables.get(table), moves)),
    takeSuggestion: handler(withMoves, ({ table: id, moves }) => {
      const table = tables.get(id)
      table.markHelped()
      table.move(moves, 'hint')
      return table.version
    }),
    moveComputer: handler(atTable, async ({ table: id }) => {
      const table = tables.get(id)
      await coach.moveComputer(table)
      return table.version
    }),
    parOf: handler(atTable, ({ table }) => coach.par(tables.get(table))),
  }
}
