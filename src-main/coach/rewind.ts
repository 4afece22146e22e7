import type { Verdict } from '@shared/game'
import type { Timeline } from '../session/timeline'

export type VerdictAt = (ply: number) => Promise<Verdict>

export interface RewindTarget {
  ply: number
  /** Whether the verdicts that it rests on are proven. */
  certain: boolean
}

/** The last position, up to the current one, from which the game can still be won, as far as `verdictAt` can tell. */
export function lastWinnable(timeline: Timeline, verdictAt: VerdictAt): Promise<RewindTarget | undefined> {
  return timeline.game.info.seats ? lastTurnNotLost(timeline, verdictAt) : lastWinnableAlone(timeline, verdictAt)
}

/** With one player, a lost game stays lost, so this searches backwards exponentially, then by bisection. */
async function lastWinnableAlone(timeline: Timeline, verdictAt: VerdictAt): Promise<RewindTarget | undefined> {
  const present = timeline.game.effort(timeline.state)
  const plyAt = (effort: number): number => Math.min(timeline.ply, timeline.plyOfEffort(effort + 1) - 1)
  const verdicts = new Map<number, Verdict>()
  const isWinnable = async (effort: number): Promise<boolean> => {
    verdicts.set(effort, await verdictAt(plyAt(effort)))
    return verdicts.get(effort) === 'winnable'
  }

  let [good, bad] = [present, present + 1]
  for (let stride = 1; !(await isWinnable(good)); stride *= 2) {
    bad = good
    if (good === 0) {
      // Nothing is known to be winnable, so the best to offer is the last position not known to be lost.
      const open = [...verdicts].find(([, verdict]) => verdict === 'unknown')
      return open && { ply: plyAt(open[0]), certain: false }
    }
    good = Math.max(0, good - stride)
  }
  while (bad - good > 1) {
    const middle = (good + bad) >> 1
    if (await isWinnable(middle)) good = middle
    else bad = middle
  }
  return { ply: plyAt(good), certain: verdicts.get(bad) !== 'unknown' }
}

/** Against others, a win can seldom be proven, so this stops at the player's last turn that is not a proven loss. */
async function lastTurnNotLost(timeline: Timeline, verdictAt: VerdictAt): Promise<RewindTarget | undefined> {
  const seat = seatToCoach(timeline)
  for (let ply = timeline.ply; ply >= 0; ply--) {
    const state = timeline.stateAt(ply)
    if (timeline.game.turn?.(state) !== seat || timeline.game.outcome(state).status !== 'playing') continue
    const verdict = await verdictAt(ply)
    if (verdict !== 'lost') return { ply, certain: verdict === 'winnable' }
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
