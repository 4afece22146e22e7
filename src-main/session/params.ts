import { isInputError } from '@shared/errors'
import type { ParamCheck, ParamField, ParamValues } from '@shared/game'
import { msg, type Message } from '@shared/messages'
import type { Game } from '../games/contract'

/** The values that the Custom dialog opens with, for a game in play whose parameters are `text`. */
export function valuesInPlay({ params }: Game, text: string): ParamValues {
  return params.parseOfId?.(text) ?? params.parse(text)
}

/** Checks the Custom dialog's values: each within its range, and then all together. */
export function checkParams({ info, params }: Game, values: ParamValues): ParamCheck {
  const problems: Record<string, Message> = {}
  for (const field of info.fields) {
    const problem = rangeProblem(field, values[field.name])
    if (problem) problems[field.name] = problem
  }
  if (Object.keys(problems).length === 0) Object.assign(problems, params.problems(values))
  if (Object.keys(problems).length > 0) return { problems }
  try {
    const text = params.print(values)
    params.parse(text)
    return { params: text, problems }
  } catch (error) {
    if (!isInputError(error)) throw error
    return { problems: { [info.fields[0].name]: error.reason } }
  }
}

function rangeProblem(field: ParamField, value: ParamValues[string] | undefined): Message | undefined {
  switch (field.kind) {
    case 'number': {
      const fits = typeof value === 'number' && Number.isInteger(value) && value >= field.min && value <= field.max
      return fits ? undefined : msg('play.enterWholeNumber', { min: field.min, max: field.max })
    }
    case 'choice':
      return field.options.some((option) => option.value === value) ? undefined : msg('play.chooseOption')
    case 'toggle':
      return typeof value === 'boolean' ? undefined : msg('play.chooseOnOrOff')
  }
}
