#!/usr/bin/env node
// Builds the deb with dpkg-deb. electron-builder calls this in place of fpm, which it would download, with fpm's arguments.
import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { runStep } from './setup/processes.js'

const FIELDS = {
  name: 'Package',
  version: 'Version',
  architecture: 'Architecture',
  maintainer: 'Maintainer',
  category: 'Section',
  'deb-priority': 'Priority',
  depends: 'Depends',
  'deb-recommends': 'Recommends',
  url: 'Homepage',
  description: 'Description',
}
const SCRIPTS = { 'after-install': 'postinst', 'after-remove': 'postrm' }
const COMPRESSIONS = { gz: 'gzip', xz: 'xz' }
const OTHERS = ['package', 'deb-compression', 'vendor', 'license', 'iteration', 'log']

const text = { type: 'string', multiple: true }
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...Object.fromEntries([...Object.keys({ ...FIELDS, ...SCRIPTS }), ...OTHERS].map((name) => [name, text])),
    depends: { ...text, short: 'd' },
    source: { ...text, short: 's' },
    target: { ...text, short: 't' },
    force: { type: 'boolean' },
  },
})

const root = mkdtempSync(join(tmpdir(), 'quadrille-deb-'))
process.once('exit', () => rmSync(root, { recursive: true }))

for (const [from, to] of positionals.map((mapping) => mapping.split(/=(?=\/[^=]*$)/))) {
  cpSync(from, join(root, to), { recursive: true, verbatimSymlinks: true })
}
const installedKilobytes = parseInt(execFileSync('du', ['-sk', '--apparent-size', root], { encoding: 'utf8' }))

mkdirSync(join(root, 'DEBIAN'))
// electron-builder insists on a home page, and is given a blank one where there is none.
values.url = values.url.filter((url) => url !== 'about:blank')
const fields = Object.entries(FIELDS)
  .filter(([option]) => values[option]?.length > 0)
  .map(([option, field]) => `${field}: ${values[option].join(', ')}\n`)
writeFileSync(join(root, 'DEBIAN/control'), [...fields, `Installed-Size: ${installedKilobytes}\n`].join(''))
for (const [option, name] of Object.entries(SCRIPTS)) {
  cpSync(values[option][0], join(root, 'DEBIAN', name))
  chmodSync(join(root, 'DEBIAN', name), 0o755)
}
// Whatever the builder's umask.
runStep('chmod', ['-R', 'u=rwX,go=rX', root])

const level = process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ?? '6'
const compression = [`-Z${COMPRESSIONS[values['deb-compression'][0]]}`, `-z${level}`]
runStep('dpkg-deb', ['--root-owner-group', ...compression, '--build', root, values.package[0]])
