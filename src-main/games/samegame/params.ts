import { InputError, quoted } from '@shared/errors'
import type { ParamField, ParamValues, Preset } from '@shared/game'
import { MAX_COLOURS } from './regions'
import type { Scoring } from './scoring'

export interface BoardParams extends Scoring {
  width: number
  height: number
  colours: number
  soluble: boolean
}

const MAX_SIDE = 100
const MIN_COLOURS = 2

export const FIELDS: ParamField[] = [
  { name: 'width', label: 'Width', kind: 'number', min: 1, max: MAX_SIDE },
  { name: 'height', label: 'Height', kind: 'number', min: 1, max: MAX_SIDE },
  { name: 'colours', label: 'Colours', kind: 'number', min: MIN_COLOURS, max: MAX_COLOURS },
  {
    name: 'scoring',
    label: 'Scoring',
    help: 'The points for removing n tiles at once.',
    kind: 'choice',
    options: [
      { value: '2', label: '(n−2)²' },
      { value: '1', label: '(n−1)²' },
    ],
  },
  { name: 'soluble', label: 'Ensure solubility', help: 'Deal only boards that can be cleared.', kind: 'toggle' },
  {
    name: 'tournament',
    label: 'Tournament scoring',
    help: '1000 points for clearing the board, and a penalty for tiles left.',
    kind: 'toggle',
  },
]

export const PRESETS: Preset[] = [
  { label: '5×5, 3 colours', params: '5x5c3s2' },
  { label: '10×5, 3 colours', params: '10x5c3s2' },
  { label: '15×10, 3 colours', params: '15x10c3s2' },
  { label: '15×10, 4 colours', params: '15x10c4s2' },
  { label: '20×15, 4 colours', params: '20x15c4s2' },
  { label: 'Tournament: 15×15, 5 colours', params: '15x15c5s2rb' },
]

/** As in Simon Tatham's program, whatever follows the last part understood is ignored. */
const SYNTAX = /^(\d+)(?:[x×](\d+))?(?:c(\d+))?(?:s(\d+))?(rb|br|r|b)?/

/** Reads parameters that an ID may carry, which need not be enough to deal a new board. */
export function readParams(text: string): BoardParams {
  const match = SYNTAX.exec(compact(text))
  if (!match) throw new InputError(`${quoted(text)} is not a Same Game type. One looks like 15x10c3s2.`)
  const [, width, height = width, colours = '3', offset = '2', flags = ''] = match
  return {
    width: inRange(width, 1, MAX_SIDE, 'The width'),
    height: inRange(height, 1, MAX_SIDE, 'The height'),
    colours: inRange(colours, MIN_COLOURS, MAX_COLOURS, 'The number of colours'),
    offset: inRange(offset, 1, 2, 'The scoring system'),
    soluble: !flags.includes('r'),
    tournament: flags.includes('b'),
  }
}

export function ignoredText(text: string): string {
  return compact(text).replace(SYNTAX, '')
}

/** Reads parameters from which a new board can be dealt. */
export function readDealableParams(text: string): BoardParams {
  const params = readParams(text)
  const [problem] = Object.values(dealingProblems(params))
  if (problem) throw new InputError(problem)
  return params
}

export function printParams({ width, height, colours, offset, soluble, tournament }: BoardParams): string {
  return `${width}x${height}c${colours}s${offset}${soluble ? '' : 'r'}${tournament ? 'b' : ''}`
}

export function dealingProblems({ width, height, colours }: BoardParams): Record<string, string> {
  const area = width * height
  if (area >= 2 * colours) return {}
  return {
    colours: `${colours} colours need at least ${2 * colours} tiles, two of each, but a ${width}×${height} board has ${area}.`,
  }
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

function inRange(digits: string, min: number, max: number, subject: string): number {
  const value = Number(digits)
  if (value < min || value > max)
    throw new InputError(`${subject} must be from ${min} to ${max}, not ${quoted(digits)}.`)
  return value
}
