import type { Verdict } from '@shared/game'
import type { Timeline } from '../session/timeline'

export type VerdictAt = (ply: number) => Promise<Verdict>

export interface RewindTarget {
  ply: number
  /** Whether it is proven winnable. Otherwise it is only not proven lost. */
  certain: boolean
  /** The next position of the player's, which is proven lost. Absent if `ply` is the current one. */
  lostPly?: number
}

/** The last position, up to the current one, that is not proven lost. So only proven losses are ever taken back. */
export function lastNotLost(timeline: Timeline, verdictAt: VerdictAt): Promise<RewindTarget | undefined> {
  return timeline.game.info.seats ? lastTurnNotLost(timeline, verdictAt) : lastNotLostAlone(timeline, verdictAt)
}

/** With one player, a lost game stays lost, so this searches backwards exponentially, then by bisection. */
async function lastNotLostAlone(timeline: Timeline, verdictAt: VerdictAt): Promise<RewindTarget | undefined> {
  const present = timeline.game.effort(timeline.state)
  const plyAt = (effort: number): number => Math.min(timeline.ply, timeline.plyOfEffort(effort + 1) - 1)
  const verdicts = new Map<number, Verdict>()
  const isLost = async (effort: number): Promise<boolean> => {
    verdicts.set(effort, await verdictAt(plyAt(effort)))
    return verdicts.get(effort) === 'lost'
  }

  let [open, lost] = [present, present + 1]
  for (let stride = 1; await isLost(open); stride *= 2) {
    if (open === 0) return undefined
    lost = open
    open = Math.max(0, open - stride)
  }
  while (lost - open > 1) {
    const middle = (open + lost) >> 1
    if (await isLost(middle)) lost = middle
    else open = middle
  }
  const ply = plyAt(open)
  return { ply, certain: verdicts.get(open) === 'winnable', lostPly: open < present ? ply + 1 : undefined }
}

/** Against others, a lost game may be given back, so this looks at each of the player's turns in order. */
async function lastTurnNotLost(timeline: Timeline, verdictAt: VerdictAt): Promise<RewindTarget | undefined> {
  const { game, ply: present } = timeline
  const seat = seatToCoach(timeline)
  const { status, winner } = game.outcome(timeline.state)
  if (winner === seat + 1) return { ply: present, certain: true }
  const isRivalsTurn = status === 'playing' && game.turn?.(timeline.state) !== seat
  if (isRivalsTurn && (await verdictAt(present)) !== 'winnable') return { ply: present, certain: false }

  let lostPly = status === 'playing' ? undefined : present
  for (let ply = present; ply >= 0; ply--) {
    const state = timeline.stateAt(ply)
    if (game.turn?.(state) !== seat || game.outcome(state).status !== 'playing') continue
    const verdict = await verdictAt(ply)
    if (verdict !== 'lost') return { ply, certain: verdict === 'winnable', lostPly }
    lostPly = ply
  }
  return undefined
}

/** The person to move, or else a person who has not won. */
export function seatToCoach({ game, state, record }: Timeline): number {
  const seats = record.setup.seats ?? []
  const { winner } = game.outcome(state)
  const turn = game.turn?.(state) ?? 0
  const people = [turn, ...seats.keys()].filter((seat) => !seats[seat]?.strength)
  return people.find((seat) => seat + 1 !== winner) ?? people[0] ?? 0
}
