import type { Command } from 'commander'
import { messageOf } from '@shared/errors'
import type { Analysis, Goal } from '@shared/game'
import { goalOf } from '../../games/analysis'
import { gameNamed, GAMES } from '../../games/registry'
import { runAnalysis } from '../../jobs/analysis'
import { withSearches } from '../context'
import { interruptedField } from '../interruption'
import { limitsOf, limitOptions, gameArgument, jsonOption, type LimitOptions, type JsonOption } from '../options'
import { answerRequests } from '../requests'

interface AnalyseOptions extends JsonOption, LimitOptions {
  goal?: string
}

export function addAnalyse(program: Command): void {
  const goals = GAMES.filter(({ info }) => info.goals.length > 1)
    .map(({ info }) => `${info.name}: ${info.goals.map((goal) => goal.name).join(', ')}`)
    .join('; ')
  const command = program
    .command('analyse')
    .description('say whether each {"id", "moves"} line of standard input can be won, and how best to go on')
    .addArgument(gameArgument())
    .option('--goal <goal>', `what best means, the first by default (${goals})`)
    .addOption(jsonOption())
    .action(analyseRequests)
  for (const option of limitOptions('position')) command.addOption(option)
}

function analyseRequests(game: string, options: AnalyseOptions, command: Command): Promise<void> {
  let goal: Goal
  try {
    goal = goalOf(gameNamed(game), options.goal)
  } catch (error) {
    command.error(`error: ${messageOf(error)}`)
  }
  return withSearches(command, (jobs) =>
    answerRequests(options, async (position) => {
      const question = { ...position, game, setup: {}, request: { goal: goal.name } }
      const analysis = await runAnalysis(jobs, question, limitsOf(options))
      const { verdict, line, value, proven } = analysis
      return { result: { verdict, line, value, proven, ...interruptedField() }, forPeople: describe(analysis) }
    }),
  )
}

function describe({ verdict, line, proven }: Analysis): string {
  if (line.length === 0) return verdict
  const moves = line.join(line.every((move) => move.length === 1) ? '' : ' ')
  return `${verdict}; ${proven ? 'best line' : 'best line found'}: ${moves}`
}
