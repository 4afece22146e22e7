import type { Reason } from '@shared/coach'
import type { Deadlock } from '@shared/games/sokoban/play'
import { BOX } from '@shared/games/sokoban/squares'
import { msg, type Label, type Message } from '@shared/messages'
import type { JudgedStep, Search } from '../../contract'
import { OutOfMemory } from '../../lib/memory'
import { Stopped, WorkMeter } from '../../lib/work-meter'
import { roomCells, type Position } from '../rules/position'
import { applyEitherWay } from '../rules/reverse'
import { Culprits } from './culprits'
import { shiftsOf } from './shifts'
import { SubsetSearch } from './subset-search'

type Kind = Deadlock['kind'] | 'wrong-side' | 'in-the-way' | 'no-way-back'

interface Blame {
  kind: Kind
  cells: number[]
  minimal: boolean
}

/** Someone is waiting, so a reason gets about half a second of work, or a twentieth of a longer time limit. */
const LEAST_WORK = 40_000_000
const WORK_PER_SECOND_ALLOWED = 4_000_000

const SENTENCES: Record<Exclude<Kind, 'no-way-back'>, Record<'loss' | 'step', Label>> = {
  dead: { loss: 'sokobanCoach.loss.dead', step: 'sokobanCoach.step.dead' },
  'wrong-side': { loss: 'sokobanCoach.loss.wrongSide', step: 'sokobanCoach.step.wrongSide' },
  frozen: { loss: 'sokobanCoach.loss.frozen', step: 'sokobanCoach.step.frozen' },
  unmatched: { loss: 'sokobanCoach.loss.unmatched', step: 'sokobanCoach.step.unmatched' },
  'closed-off': { loss: 'sokobanCoach.loss.closedOff', step: 'sokobanCoach.step.closedOff' },
  'in-the-way': { loss: 'sokobanCoach.loss.inTheWay', step: 'sokobanCoach.step.inTheWay' },
}

/** The smallest set of boxes found that cannot all get home, with every other box taken off the board. */
export function explainLoss(position: Position, search: Search): Reason {
  if (position.loose === 0 && position.pushes === 0) {
    const cells = roomCells(position, BOX)
    return { kind: 'must-move', sentence: msg('sokobanCoach.loss.mustMove'), cells, minimal: false }
  }
  const blame = findBlame(position, search)
  return { ...blame, sentence: sentenceOf(blame, 'loss') }
}

/** Why a push or pull lost. */
export function explainStep(before: Position, step: JudgedStep, search: Search): Reason | undefined {
  if (step.after.verdict !== 'lost' || step.before.verdict === 'lost') return undefined
  const blame = findBlame(applyEitherWay(before, step.moves), search)
  const cells = shiftsOf(before, step.moves).reduceRight(
    (boxes, { from, to }) => boxes.map((box) => (box === to ? from : box)),
    blame.cells,
  )
  return { ...blame, cells, sentence: sentenceOf(blame, 'step') }
}

function findBlame(position: Position, search: Search): Blame {
  const mostWork = Math.max(LEAST_WORK, WORK_PER_SECOND_ALLOWED * search.seconds)
  const meter: WorkMeter = new WorkMeter({
    memoryBytes: search.memoryBytes,
    shouldStop: () => meter.work > mostWork || search.shouldStop(),
  })
  let culprits: Culprits | undefined
  try {
    culprits = new Culprits(new SubsetSearch(position, meter, search.notes), meter, position.player)
    culprits.narrow()
  } catch (error) {
    if (!(error instanceof Stopped || error instanceof OutOfMemory)) throw error
  }
  const cells = culprits?.boxes.toSorted((one, other) => one - other) ?? roomCells(position, BOX)
  const minimal = cells.length === 1 || (culprits?.isMinimal ?? false)
  return { kind: kindOf(position, cells, minimal), cells, minimal }
}

/** The detector's word is used only for a minimal set, where it is true of every box. */
function kindOf(position: Position, boxes: number[], isMinimal: boolean): Kind {
  // An interrupted search may have left its board half changed, so this takes a new one.
  const kind = isMinimal ? new SubsetSearch(position, new WorkMeter()).deadlockOf(boxes)?.kind : undefined
  if (kind === 'dead' || (kind && boxes.length > 1)) return kind
  if (position.reverse && !kind) return 'no-way-back'
  return boxes.length === 1 ? 'wrong-side' : 'in-the-way'
}

function sentenceOf({ kind, cells }: Blame, subject: 'loss' | 'step'): Message {
  if (kind !== 'no-way-back') return msg(SENTENCES[kind][subject])
  const values = { count: cells.length }
  return subject === 'loss' ? msg('sokobanCoach.loss.noWayBack', values) : msg('sokobanCoach.step.noWayBack', values)
}
