import { z } from 'zod'

/** A request that the window may make: the schema of its one argument, and the type of its answer. */
export interface Request<Schema extends z.ZodType = z.ZodType, Answer = unknown> {
  schema: Schema
  /** Never set: it only carries the type. */
  answer?: Answer
}

type Declared<Schema extends z.ZodType> = Request<Schema, void> & { answers<Answer>(): Request<Schema, Answer> }

/** Declares a request. It answers with nothing, unless `answers` gives a type. */
export function request(): Declared<z.ZodUndefined>
export function request<Schema extends z.ZodType>(schema: Schema): Declared<Schema>
export function request(schema: z.ZodType = z.undefined()): Declared<z.ZodType> {
  return { schema, answers: () => ({ schema }) }
}

export type InputOf<Declared> = Declared extends Request<infer Schema> ? z.input<Schema> : never
export type AnswerOf<Declared> = Declared extends Request<z.ZodType, infer Answer> ? Answer : never

/** What answers a group of requests. Leaving one out, or mistyping it, fails the type check. */
export type Handlers<Group> = {
  [Name in keyof Group]: Group[Name] extends Request<infer Schema, infer Answer>
    ? (input: z.output<Schema>) => Answer | Promise<Answer>
    : never
}

export type HandlersBySubject<Groups> = { [Subject in keyof Groups]: Handlers<Groups[Subject]> }

/** A group of requests as the window makes them. */
export type Client<Group> = {
  [Name in keyof Group]: (
    ...input: undefined extends InputOf<Group[Name]> ? [] : [InputOf<Group[Name]>]
  ) => Promise<AnswerOf<Group[Name]>>
}
