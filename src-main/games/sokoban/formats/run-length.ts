import { InputError } from '@shared/errors'
import { msg } from '@shared/messages'

const [OPEN, CLOSE, ZERO, NINE] = [...'()09'].map((symbol) => symbol.charCodeAt(0))
const MAX_DEPTH = 100

/**
 * Expands ASCII text in which a count repeats the next character or bracketed group. Gives `undefined`, having done
 * little work, if the result would be longer than `limit`.
 */
export function expandRunLength(text: string, limit: number): string | undefined {
  if (!/[\d()]/.test(text)) return text.length > limit ? undefined : text
  let bytes = Buffer.alloc(Math.min(limit, 4 * text.length))
  let length = 0
  const groups: { start: number; count: number }[] = []

  const reserve = (end: number): boolean => {
    if (end > limit) return false
    if (end > bytes.length) bytes = Buffer.concat([bytes], Math.min(limit, 2 * end))
    return true
  }

  for (let i = 0, count = 0; i < text.length; i++) {
    const code = text.charCodeAt(i)
    if (code >= ZERO && code <= NINE) {
      count = Math.min(count * 10 + code - ZERO, limit + 1)
      if (count === 0) throw new InputError(msg('formats.zeroCount'))
      if (i === text.length - 1) throw new InputError(msg('formats.trailingCount'))
      continue
    }
    if (code === OPEN) {
      if (groups.push({ start: length, count: count || 1 }) > MAX_DEPTH) {
        throw new InputError(msg('formats.bracketsTooDeep', { limit: MAX_DEPTH }))
      }
    } else if (code === CLOSE) {
      const group = groups.pop()
      if (!group || count) throw new InputError(msg('formats.strayBracket'))
      const end = group.start + (length - group.start) * group.count
      if (!reserve(end)) return undefined
      if (end > length) bytes.fill(bytes.subarray(group.start, length), length, end)
      length = end
    } else {
      const end = length + (count || 1)
      if (!reserve(end)) return undefined
      while (length < end) bytes[length++] = code
    }
    count = 0
  }
  if (groups.length > 0) throw new InputError(msg('formats.unclosedBracket'))
  return bytes.toString('latin1', 0, length)
}

/** Turns `r3(ul)2` into `3r2(ul)`. Gives `undefined` if no count of the text can be one that follows its symbol. */
export function withCountsFirst(text: string): string | undefined {
  const joined = text.replace(/\s+/g, '')
  if (!/^\D+\d/.test(joined)) return undefined
  const parts: string[] = []
  const opened: number[] = []
  for (const [, plain, symbol, count] of joined.matchAll(/([^\d()]*)(\D)(\d*)/g)) {
    parts.push(plain)
    const group = symbol === ')' ? opened.pop() : undefined
    if (group !== undefined) parts[group] = `${count}(`
    if (symbol === '(') opened.push(parts.length)
    parts.push(group === undefined ? count + symbol : symbol)
  }
  return parts.join('')
}

/** Writes a count before each run of three or more. */
export function toRunLength(text: string): string {
  const parts: string[] = []
  let copied = 0
  for (let start = 0, end = 1; start < text.length; start = end++) {
    while (text[end] === text[start]) end++
    if (end - start < 3) continue
    parts.push(`${text.slice(copied, start)}${end - start}`)
    copied = end - 1
  }
  return parts.join('') + text.slice(copied)
}
