import { createInterface } from 'node:readline'
import { z } from 'zod'
import { InputError, isInputError } from '@shared/errors'
import type { Move } from '@shared/game'
import { verbatim } from '@shared/messages'
import { idSchema } from '@shared/schemas'
import { interruption } from './interruption'
import type { JsonOption } from './options'
import { printResult } from './output'

const requestSchema = z.object({ id: idSchema, moves: z.array(z.string()).default([]) })

export interface PositionRequest {
  id: string
  moves: Move[]
}

export interface Answer {
  result: object
  forPeople: string
}

/** Answers each line of standard input as soon as it comes. A bad one gets `{error}`, and the rest go on. */
export async function answerRequests(
  options: JsonOption,
  answer: (request: PositionRequest) => Answer | Promise<Answer>,
): Promise<void> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity, signal: interruption })) {
    if (interruption.aborted) return
    if (!line.trim()) continue
    try {
      const { result, forPeople } = await answer(readRequest(line.trim()))
      printResult(options, result, forPeople)
    } catch (error) {
      if (!isInputError(error)) throw error
      printResult(options, { error: error.message }, `error: ${error.message}`)
    }
  }
}

function readRequest(line: string): PositionRequest {
  let json: unknown
  try {
    json = JSON.parse(line)
  } catch {
    throw new InputError(verbatim('The line is not JSON. Each must be like {"id": "…", "moves": ["…"]}.'))
  }
  const request = requestSchema.safeParse(json)
  if (request.success) return request.data
  const [{ path, message }] = request.error.issues
  throw new InputError(verbatim(`The request's ${path.length ? `"${path.join('.')}"` : 'form'} is wrong. ${message}.`))
}
