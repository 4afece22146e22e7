import { InputError, quoted } from '@shared/errors'
import type { ParamField, ParamValues, Preset } from '@shared/game'
import { msg, type Message } from '@shared/messages'
import { MAX_COLOURS } from './regions'
import type { Scoring } from './scoring'

export interface BoardParams extends Scoring {
  width: number
  height: number
  colours: number
  soluble: boolean
}

const MAX_SIDE = 100
export const MIN_COLOURS = 2

export const FIELDS: ParamField[] = [
  { name: 'width', label: 'play.width', kind: 'number', min: 1, max: MAX_SIDE },
  { name: 'height', label: 'play.height', kind: 'number', min: 1, max: MAX_SIDE },
  { name: 'colours', label: 'samegame.colours', kind: 'number', min: MIN_COLOURS, max: MAX_COLOURS },
  {
    name: 'scoring',
    label: 'samegame.scoring',
    help: 'samegame.scoringHelp',
    kind: 'choice',
    options: [
      { value: '2', label: 'samegame.scoringLess2' },
      { value: '1', label: 'samegame.scoringLess1' },
    ],
  },
  { name: 'soluble', label: 'samegame.soluble', help: 'samegame.solubleHelp', kind: 'toggle' },
  {
    name: 'tournament',
    label: 'samegame.tournament',
    help: 'samegame.tournamentHelp',
    kind: 'toggle',
  },
]

export const PRESETS: Preset[] = [
  { label: 'samegame.preset5x5c3', params: '5x5c3s2' },
  { label: 'samegame.preset10x5c3', params: '10x5c3s2' },
  { label: 'samegame.preset15x10c3', params: '15x10c3s2' },
  { label: 'samegame.preset15x10c4', params: '15x10c4s2' },
  { label: 'samegame.preset20x15c4', params: '20x15c4s2' },
  { label: 'samegame.presetTournament', params: '15x15c5s2rb' },
]

/** As in Simon Tatham's program, whatever follows the last part understood is ignored. */
const SYNTAX = /^(\d+)(?:[x×](\d+))?(?:c(\d+))?(?:s(\d+))?(rb|br|r|b)?/

/** Reads parameters that an ID may carry, which need not be enough to generate a new board. */
export function readParams(text: string): BoardParams {
  const match = SYNTAX.exec(compact(text))
  if (!match) throw new InputError(msg('samegame.badParams', { text: quoted(text) }))
  const [, width, height = width, colours = '3', offset = '2', flags = ''] = match
  return {
    width: inRange(width, 1, MAX_SIDE, 'samegame.badWidth'),
    height: inRange(height, 1, MAX_SIDE, 'samegame.badHeight'),
    colours: inRange(colours, MIN_COLOURS, MAX_COLOURS, 'samegame.badColours'),
    offset: inRange(offset, 1, 2, 'samegame.badScoring'),
    soluble: !flags.includes('r'),
    tournament: flags.includes('b'),
  }
}

export function ignoredText(text: string): string {
  return compact(text).replace(SYNTAX, '')
}

/** Reads parameters from which a new board can be generated. */
export function readGenerationParams(text: string): BoardParams {
  const params = readParams(text)
  const [problem] = Object.values(generationProblems(params))
  if (problem) throw new InputError(problem)
  return params
}

export function printParams({ width, height, colours, offset, soluble, tournament }: BoardParams): string {
  return `${width}x${height}c${colours}s${offset}${soluble ? '' : 'r'}${tournament ? 'b' : ''}`
}

export function generationProblems({ width, height, colours }: BoardParams): Record<string, Message> {
  const area = width * height
  if (area >= 2 * colours) return {}
  return { colours: msg('samegame.tooFewTiles', { colours, needed: 2 * colours, width, height, area }) }
}

export function valuesOfParams({ offset, ...others }: BoardParams): ParamValues {
  return { ...others, scoring: String(offset) }
}

export function paramsOfValues(values: ParamValues): BoardParams {
  return {
    width: Number(values.width),
    height: Number(values.height),
    colours: Number(values.colours),
    offset: Number(values.scoring),
    soluble: Boolean(values.soluble),
    tournament: Boolean(values.tournament),
  }
}

function compact(text: string): string {
  return text.replace(/\s/g, '').toLowerCase()
}

function inRange(
  digits: string,
  min: number,
  max: number,
  error: `samegame.bad${'Width' | 'Height' | 'Colours' | 'Scoring'}`,
): number {
  const value = Number(digits)
  if (value < min || value > max) throw new InputError(msg(error, { min, max, text: quoted(digits) }))
  return value
}
