import type { Random } from '../../lib/random'
import type { Playthrough } from './attempt'

const SIZE = 8
/** A game must come this near to the best score to be worth keeping. */
const MARGIN = 0.15
/** The share of its score by which a game falls from favour, each time that the effort wasted on it doubles. */
const FATIGUE = 0.015
const LUCK = 0.03

interface Member {
  game: Playthrough
  /** Spent on bettering it, so far in vain. */
  effort: number
}

/** The best few games found. A bettered game replaces its parent, so that one family cannot crowd out the others. */
export class Elite {
  private members: Member[] = []

  /** The score that a game with no parent must beat. */
  get entryScore(): number {
    const best = this.members[0].game.score
    return Math.max(best - Math.abs(best) * MARGIN, this.members[SIZE - 1]?.game.score ?? -Infinity)
  }

  add(game: Playthrough, parent?: Playthrough): void {
    this.members = [...this.members.filter((member) => member.game !== parent), { game, effort: 0 }]
      .sort((a, b) => b.game.score - a.game.score)
      .slice(0, SIZE)
  }

  /** A game that scores well and has not been worked on for long. */
  choose(random: Random): Playthrough {
    const unit = Math.abs(this.members[0].game.score)
    const promise = this.members.map(
      ({ game, effort }) => game.score + unit * (LUCK * random.fraction() - FATIGUE * Math.log2(effort + 8)),
    )
    return this.members[promise.indexOf(Math.max(...promise))].game
  }

  charge(game: Playthrough, effort: number): void {
    for (const member of this.members) if (member.game === game) member.effort += effort
  }
}
