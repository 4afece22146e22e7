import type { GetICUArgs } from '@schummar/icu-type-parser'
import type { ENGLISH } from './en'

export type MessageCode = keyof typeof ENGLISH

/** Something to say, as data. It crosses threads and processes, and is put into words where it is shown. */
export interface Message {
  code: MessageCode
  values?: Record<string, MessageValue>
}

/** A string is shown as it is, so it must be the player's or a file's own text. */
export type MessageValue = string | number | Message | MessageList

/** `and`: "a, b and c". `or`: "a, b or c". `commas`: "a, b, c". `sentences`: "A. B." `lines`: one to a line. */
export interface MessageList {
  list: (string | Message)[]
  style: 'and' | 'or' | 'commas' | 'sentences' | 'lines'
}

/** The values that a message's text asks for. */
export type ValuesOf<Code extends MessageCode, Value = MessageValue> = GetICUArgs<
  (typeof ENGLISH)[Code],
  { ICUArgument: Value; ICUNumberArgument: number; ICUDateArgument: number }
>

export type ValueArguments<Code extends MessageCode> = [keyof ValuesOf<Code>] extends [never]
  ? []
  : [values: ValuesOf<Code>]

/** The codes of the messages that take no values, for tables of labels. */
export type Label = {
  [Code in MessageCode]: (typeof ENGLISH)[Code] extends `${string}{${string}` ? never : Code
}[MessageCode]

export function msg<Code extends MessageCode>(code: Code, ...[values]: ValueArguments<Code>): Message {
  return values ? { code, values: values as Message['values'] } : { code }
}

export function verbatim(text: string): Message {
  return msg('common.verbatim', { text })
}

export function listOf(style: MessageList['style'], list: MessageList['list']): MessageList {
  return { list, style }
}

/** Whole sentences, one after another. Absent ones are left out. */
export function sentences(...parts: (Message | false | undefined)[]): Message {
  return msg('common.verbatim', {
    text: listOf(
      'sentences',
      parts.filter((part) => typeof part === 'object'),
    ),
  })
}
