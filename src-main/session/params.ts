import { isInputError } from '@shared/errors'
import type { ParamCheck, ParamField, ParamValues } from '@shared/game'
import type { Game } from '../games/contract'

/** The values that the Custom dialog opens with, for a game in play whose parameters are `text`. */
export function valuesInPlay({ params }: Game, text: string): ParamValues {
  return params.parseOfId?.(text) ?? params.parse(text)
}

/** Checks the Custom dialog's values: each within its range, and then all together. */
export function checkParams({ info, params }: Game, values: ParamValues): ParamCheck {
  const problems: Record<string, string> = {}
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
    return { problems: { [info.fields[0].name]: error.message } }
  }
}

function rangeProblem(field: ParamField, value: ParamValues[string] | undefined): string | undefined {
  switch (field.kind) {
    case 'number': {
      const fits = typeof value === 'number' && Number.isInteger(value) && value >= field.min && value <= field.max
      return fits ? undefined : `Enter a whole number from ${field.min} to ${field.max}.`
    }
    case 'choice':
      return field.options.some((option) => option.value === value) ? undefined : 'Choose one of the options.'
    case 'toggle':
      return typeof value === 'boolean' ? undefined : 'Choose on or off.'
  }
}
