import { Argument, InvalidArgumentError, Option } from 'commander'
import { InputError } from '@shared/errors'
import { t, verbatim } from '@shared/messages'
import { counted } from '../../../cli/count'
import type { ParsedLevel } from '../../../games/sokoban/formats/parsed'

/** Both ends are included. */
export type Range = [first: number, last: number]

export interface LevelsOption {
  levels?: Range[]
}

export interface EncodingOption {
  encoding?: string
}

export type NumberedLevel = ParsedLevel & { number: number }

export function packArgument(): Argument {
  return new Argument('<file>', 'a .sok, .txt, .xsb, .slc, .ssx, .gz or .zip file')
}

export function levelsOption(): Option {
  return new Option('--levels <list>', 'only these levels, such as 1,4-9').argParser(
    rangesParser('It must be level numbers from 1, or ranges of them, such as 1,4-9.'),
  )
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'the text encoding, if it is guessed wrongly, such as utf-8 or windows-1252')
}

/** Reads a list such as "1,4-9", and otherwise says what is `expected`. */
export function rangesParser(expected: string): (text: string) => Range[] {
  return (text) =>
    text.split(',').map((part) => {
      const [, first, last = first] = /^\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?$/.exec(part) ?? []
      if (Number(first) >= 1 && Number(last) >= Number(first)) return [Number(first), Number(last)]
      throw new InvalidArgumentError(expected)
    })
}

/** Without ranges, every number is. */
export function isAmong(number: number, ranges?: Range[]): boolean {
  return ranges?.some(([first, last]) => first <= number && number <= last) ?? true
}

/** The chosen levels of a file, each once, in the file's order. Throws if one is missing, or if all are broken. */
export async function readLevels(
  file: string,
  { levels: ranges, encoding }: LevelsOption & EncodingOption,
): Promise<NumberedLevel[]> {
  const { readPackFile } = await import('../pack-file')
  const { levels } = await readPackFile(file, encoding)
  const beyond = ranges?.find(([, last]) => last > levels.length)
  if (beyond)
    throw new InputError(verbatim(`${file} has ${counted(levels.length, 'level')}, so there is no level ${beyond[1]}.`))
  const chosen = levels
    .map((level, index) => ({ ...level, number: index + 1 }))
    .filter(({ number }) => isAmong(number, ranges))
  if (chosen.every(({ problem }) => problem)) throw new InputError(verbatim(`${file}: ${describeBroken(chosen[0])}`))
  return chosen
}

export function describeBroken({ number, line, problem }: NumberedLevel): string {
  return `Level ${number}, at line ${line}, cannot be played. ${problem && t(problem)}`
}
