import type { Random } from '../../lib/random'
import type { Playthrough } from './attempt'

const SIZE = 8
/** A game must come this near to the best score to be worth keeping. */
const MARGIN = 0.15
/** The share of the best score by which a game's priority drops each time that the effort spent on it doubles. */
const EFFORT_PENALTY = 0.015
const NOISE = 0.03

interface Member {
  game: Playthrough
  /** Spent on searches from it that found nothing better. */
  effort: number
}

/** The best few games found. An improved game replaces its parent, so that variations of one game cannot fill the list. */
export class BestGames {
  private members: Member[] = []

  /** The score that a game with no parent must beat. */
  get entryScore(): number {
    const best = this.members[0].game.score
    return Math.max(best - Math.abs(best) * MARGIN, this.members[SIZE - 1]?.game.score ?? -Infinity)
  }

  /** Games are told apart by their scores, which also hold between threads. */
  add(game: Playthrough, parentScore?: number): void {
    if (this.members.some((member) => member.game.score === game.score)) return
    this.members = [...this.members.filter((member) => member.game.score !== parentScore), { game, effort: 0 }]
      .sort((a, b) => b.game.score - a.game.score)
      .slice(0, SIZE)
  }

  /** A game that scores well and has not been worked on for long. */
  choose(random: Random): Playthrough {
    const unit = Math.abs(this.members[0].game.score)
    const priorities = this.members.map(
      ({ game, effort }) => game.score + unit * (NOISE * random.fraction() - EFFORT_PENALTY * Math.log2(effort + 8)),
    )
    return this.members[priorities.indexOf(Math.max(...priorities))].game
  }

  addEffort(game: Playthrough, effort: number): void {
    for (const member of this.members) if (member.game === game) member.effort += effort
  }
}
