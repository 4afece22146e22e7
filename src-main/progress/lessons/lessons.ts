import { InputError } from '@shared/errors'
import type { LessonEntry, LessonStage, LessonStageId, LessonView } from '@shared/lessons'
import { msg } from '@shared/messages'
import { countMedals } from '@shared/progress'
import type { Puzzle } from '@shared/puzzle'
import type { Game } from '../../games/contract'
import { wordsOf } from '../../games/lesson'
import { GAMES, gameNamed } from '../../games/registry'
import type { Jobs } from '../../jobs/jobs'
import type { Sessions } from '../../session/sessions'
import type { Store } from '../../store/store'
import type { Course } from '../course'
import type { Puzzles } from '../puzzles'
import { demonstrationOf } from './demonstration'
import { entryOfForcedWin, nameOfForcedWin, numberOfForcedWin, orderOfForcedWin } from './forced-wins'

const KIND = 'lesson'

export interface LessonHost {
  store: Store
  jobs: Jobs
  sessions: Sessions
  puzzles: Puzzles
  course: Course
}

/** Each game's lessons, and the forced wins that follow them, as puzzles and as stages of the course. */
export class Lessons {
  constructor(private readonly host: LessonHost) {
    host.puzzles.addSource(KIND, (name) => this.puzzleNamed(name))
    host.course.addSource(async (game) => (await this.list(game)).map(({ lessons, another, ...stage }) => stage))
  }

  async list(name: string): Promise<LessonStage[]> {
    const game = gameNamed(name)
    if (!game.lessons) return []
    const results = await this.host.puzzles.results(keyOf(name, ''))
    const withMedal = (entry: LessonEntry): LessonEntry => ({
      ...entry,
      medal: results[keyOf(name, entry.name)]?.medal,
    })
    const lessons = stageOf(name, 'lessons', fixedEntries(game).map(withMedal))
    if (!game.forcedWins) return [lessons]

    const entryAt = (number: number): LessonEntry =>
      withMedal(entryOfForcedWin(number, orderOfForcedWin(game, number)!))
    const wins = stageOf(
      name,
      'forcedWins',
      game.forcedWins.map((_, index) => entryAt(index + 1)),
    )
    let unwon = wins.total + 1
    while (entryAt(unwon).medal) unwon++
    return [lessons, { ...wins, another: entryAt(unwon) }]
  }

  async view(gameName: string, name: string): Promise<LessonView> {
    const game = gameNamed(gameName)
    const { lessons = [], forcedWins = [] } = game
    const key = keyOf(gameName, name)
    const medal = (await this.host.store.puzzleResults.get(key))?.medal
    const entry = fixedEntries(game).find((entry) => entry.name === name)
    if (entry) {
      const scenes = demonstrationOf(game, lessons[entry.number - 1])
      return { ...entry, key, medal, scenes, total: lessons.length, following: lessons[entry.number]?.name }
    }
    const number = numberOfForcedWin(name)
    const order = number && orderOfForcedWin(game, number)
    if (!order) throw new InputError(msg('puzzle.gone'))
    const following = nameOfForcedWin(number + 1)
    return { ...entryOfForcedWin(number, order), key, medal, scenes: [], total: forcedWins.length, following }
  }

  /** The first lesson not yet won, for a player who has never opened free play. Doing so stores a play for good. */
  async entrance(game: string): Promise<string | undefined> {
    if (await this.host.sessions.autosave.hasPlays({ name: game })) return undefined
    const lessons = (await this.list(game)).flatMap((stage) => stage.lessons)
    return lessons.find(({ medal }) => !medal)?.name
  }

  private async puzzleNamed(fullName: string): Promise<Omit<Puzzle, 'key'> | undefined> {
    const [gameName, name = ''] = fullName.split(':')
    const game = GAMES.find(({ info }) => info.name === gameName)
    const common = { game: gameName, forgivesHelp: true }
    const lesson = game?.lessons?.find((lesson) => lesson.name === name)
    if (lesson) return { ...common, ...lesson.board, par: lesson.par, solution: wordsOf(lesson.solution) }
    const number = numberOfForcedWin(name)
    const order = game && number && orderOfForcedWin(game, number)
    const win = order && (await this.host.jobs.run('forcedWin', { ...order, game: gameName, seed: fullName }))
    return win ? { ...common, ...win } : undefined
  }
}

function keyOf(game: string, name: string): string {
  return `${KIND}:${game}:${name}`
}

function fixedEntries(game: Game): LessonEntry[] {
  return (game.lessons ?? []).map(({ name, title, idea, board }, index) => ({
    name,
    stage: 'lessons',
    number: index + 1,
    title: msg(title),
    idea: msg(idea),
    grid: game.grid(game.start(board.id, board.setup)),
  }))
}

function stageOf(game: string, id: LessonStageId, lessons: LessonEntry[]): LessonStage {
  const next = lessons.find(({ medal }) => !medal) ?? lessons.find(({ medal }) => medal !== 'gold')
  return {
    id,
    title: msg(`lessons.stage.${id}`),
    idea: msg(`lessons.stage.${id}.idea`),
    shipped: true,
    total: lessons.length,
    done: lessons.filter(({ medal }) => medal).length,
    medals: countMedals(lessons.map(({ medal }) => medal)),
    next: next && { title: next.title, screen: 'lesson', props: { game, name: next.name } },
    overview: { screen: 'lessons', props: { game } },
    lessons,
  }
}
