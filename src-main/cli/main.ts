import { CommanderError } from 'commander'
import { messageOf } from '@shared/errors'
import { interruption } from './interruption'
import { printNote } from './output'
import { createProgram } from './program'

const BAD_INPUT = 1
const BAD_USAGE = 2

// A reader such as `head` may stop listening; that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : BAD_INPUT))

try {
  await createProgram().parseAsync(process.argv.slice(2), { from: 'user' })
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE
  } else if (!interruption.aborted) {
    printNote(`quadrille: ${messageOf(error)}`)
    process.exitCode = BAD_INPUT
  }
}
if (interruption.aborted) printNote('quadrille: Interrupted.')
