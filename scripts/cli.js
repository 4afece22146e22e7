#!/usr/bin/env node
// The `quadrille` command, in a checkout or after `npm install`.
import { existsSync } from 'node:fs'
import { ensureBuild } from './setup/build.js'
import { runOnElectronNode } from './setup/electron.js'
import { fromRoot } from './setup/paths.js'

const args = process.argv.slice(2)
const first = args.find((arg, index) => !arg.startsWith('--data-dir') && args[index - 1] !== '--data-dir')
const opensApp = first === undefined || first === 'self-test' || existsSync(first)

ensureBuild(opensApp ? ['main', 'window'] : ['main'])
process.exitCode = await runOnElectronNode([fromRoot('out/main/cli.js'), ...args], { stopsGently: !opensApp })
