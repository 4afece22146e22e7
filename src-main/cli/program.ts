import { existsSync } from 'node:fs'
import { Command } from 'commander'
import { InputError, quoted } from '@shared/errors'
import { msg } from '@shared/messages'
import { description, version } from '../../package.json'
import { launchApp } from './launch-app'
import { withoutControlCodes } from './output'
import { COMMANDS } from './registry'
import { expandWildcards } from './wildcards'

const PATH_ARGUMENT = /^(file|path)s?$/

export function createProgram(): Command {
  const program = new Command('quadrille')
    .description(`${description}.\nWith no command it opens the app, and any level files given.`)
    .version(version)
    .usage('[options] [command | level files]')
    .option('--data-dir <dir>', 'the folder that holds the library, solutions and scores')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Try --help.')
    .configureOutput({ outputError: (text, write) => write(withoutControlCodes(text)) })
    .hook('preAction', (_, command) => refuseEmptyPaths(command))
    .exitOverride()
  for (const add of COMMANDS) add(program)
  return program.helpCommand(true).argument('[files...]').action(openApp)
}

/** An unset shell variable gives an empty path, which would stand for the usual folder or the current one. */
function refuseEmptyPaths(command: Command): void {
  if (command.optsWithGlobals().dataDir === '') command.error('error: --data-dir is empty. Name a folder.')
  command.registeredArguments.forEach((argument, index) => {
    const isEmptyPath = PATH_ARGUMENT.test(argument.name()) && [command.processedArgs[index]].flat().includes('')
    if (isEmptyPath) command.error('error: a path is empty. Name a file.')
  })
}

async function openApp(patterns: string[], { dataDir }: { dataDir?: string }, program: Command): Promise<void> {
  const files = expandWildcards(patterns)
  const missing = files.find((file) => !existsSync(file))
  if (missing !== undefined && /^[\w-]*$/.test(missing)) program.error(`error: unknown command ${quoted(missing)}`)
  if (missing !== undefined) throw new InputError(msg('file.missing', { file: missing }))
  await launchApp([...(dataDir === undefined ? [] : [`--data-dir=${dataDir}`]), ...files])
}
