import type { GameProgress, Stage } from '@shared/progress'
import { GAMES } from '../games/registry'

/** Lists the stages that it knows of in a game; most know of one game only. */
export type StageSource = (game: string) => Promise<Stage[]>

/** The one view of progress. Packs, lessons, the ladder and sets of boards each report their stages here. */
export class Course {
  private readonly sources: StageSource[] = []

  /** `changed` is to be called whenever a source would answer differently. */
  constructor(readonly changed: () => void) {}

  /** Stages stand in the order of their sources, with the shipped ones first. */
  addSource(source: StageSource): void {
    this.sources.push(source)
  }

  progress(): Promise<GameProgress[]> {
    return Promise.all(GAMES.map(async ({ info }) => ({ game: info.name, stages: await this.stagesOf(info.name) })))
  }

  async stagesOf(game: string): Promise<Stage[]> {
    const stages = (await Promise.all(this.sources.map((source) => source(game)))).flat()
    return stages.sort((one, other) => Number(other.shipped) - Number(one.shipped))
  }
}
