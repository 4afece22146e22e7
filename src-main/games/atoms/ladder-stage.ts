import { nextRung, standingOf } from '@shared/games/atoms/ladder'
import { msg } from '@shared/messages'
import { countMedals, type Stage } from '@shared/progress'
import type { Score } from '@shared/scores'

export function ladderStage(scores: readonly Score[]): Stage {
  const standing = standingOf(scores)
  const medals = standing.rungs.map(({ medal }) => medal)
  const next = nextRung(standing)?.opponent
  return {
    id: 'ladder',
    title: msg('atoms.ladder'),
    idea: msg('atoms.ladderIdea'),
    shipped: true,
    total: medals.length,
    done: medals.filter(Boolean).length,
    medals: countMedals(medals),
    next: next && { title: msg(next.label), screen: 'generated', props: { game: 'atoms', challenge: next.strength } },
    overview: { screen: 'ladder', props: {} },
  }
}
