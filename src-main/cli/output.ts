import type { JsonOption } from './options'

/** Prints one result: a line of JSON for programs, or `forPeople`. */
export function printResult({ json }: JsonOption, result: object, forPeople: string): void {
  process.stdout.write(`${json ? jsonOf(result) : withoutControlCodes(forPeople)}\n`)
}

/** Tells the person something that is no result. */
export function printNote(note: string): void {
  process.stderr.write(`${withoutControlCodes(note)}\n`)
}

/** JSON.stringify leaves the control codes above 126 as they are, and terminals obey some of them. */
function jsonOf(result: object): string {
  return JSON.stringify(result).replace(/\p{Cc}/gu, (code) => `\\u00${code.charCodeAt(0).toString(16)}`)
}

/** A file's name, or a title in it, must not be able to command the terminal. */
export function withoutControlCodes(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd')
}
