import { readdirSync } from 'node:fs'
import { dirname, relative, resolve, sep } from 'node:path'
import { fromRoot, ROOT } from '../setup/paths.js'

/** A folder may import from its own layer and those below it. */
const MAIN_LAYERS = [
  ['app', 'cli', 'sokoban-services'],
  ['progress'],
  ['coach'],
  ['session'],
  ['store', 'jobs'],
  ['games'],
].map((layer) => layer.map((name) => `src-main/${name}`))

const PACKAGES = [
  { name: /^electron$/, onlyIn: /^src-main\/(app\/|.*\bhandlers\b)/ },
  { name: /^better-sqlite3$/, onlyIn: /^src-main\/(store\/|.*-services\/.*\b(sql|merge|salvage|store)\b)/ },
  { name: /^node:(fs|child_process)/, onlyIn: /^src-main\/(?!games\/)/ },
  { name: /^node:/, onlyIn: /^src-main\// },
  { name: /^node:(net|https?|http2|dgram|dns|tls)\b/, onlyIn: /^$/ },
]

const GAMES = readdirSync(fromRoot('src-renderer/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
const OF_A_GAME = new RegExp(`/(?:games/|messages/\\w+/)(${GAMES.join('|')})\\b|/(${GAMES.join('|')})-services/`)
/** The files that list the games and their parts. */
const REGISTRY = /\/registry\.ts$|^src-shared\/messages\/\w+\/index\.ts$/

/** @param {string} file */
function pathOf(file) {
  return relative(ROOT, file).split(sep).join('/')
}

/** @param {string} path */
function folderOf(path) {
  const [top, next] = path.split('/')
  return top === 'src-main' ? `${top}/${next}` : top
}

/** @param {string} path */
function gameOf(path) {
  const [, inGames, inServices] = OF_A_GAME.exec(path) ?? []
  return inGames ?? inServices
}

/**
 * @param {string} file
 * @param {string} specifier
 */
function mayImport(file, specifier) {
  const path = pathOf(file)
  const isShared = specifier.startsWith('@shared/')
  if (!isShared && !specifier.startsWith('.'))
    return PACKAGES.every(({ name, onlyIn }) => !name.test(specifier) || onlyIn.test(path))
  const target = isShared ? specifier.replace('@shared', 'src-shared') : pathOf(resolve(dirname(file), specifier))
  if (gameOf(target) && gameOf(target) !== gameOf(path)) return REGISTRY.test(path)
  // Handlers are given the app's services.
  if (isShared || (target === 'src-main/app/services' && /\bhandlers\b/.test(path))) return true
  const [from, to] = [path, target].map(folderOf)
  const [fromLayer, toLayer] = [from, to].map((folder) => MAIN_LAYERS.findIndex((layer) => layer.includes(folder)))
  return to === from || ['resources', 'package.json'].includes(to) || (fromLayer >= 0 && toLayer >= fromLayer)
}

/** @type {import('eslint').Rule.RuleModule} */
export const importBorders = {
  meta: {
    messages: {
      crossing: '{{from}} may not import "{{specifier}}": see docs/architecture.md.',
      naming: 'Only a registry and its own folders may name {{game}}: see docs/architecture.md.',
    },
  },
  create(context) {
    const path = pathOf(context.filename)
    const check = ({ source }) => {
      if (typeof source?.value !== 'string' || mayImport(context.filename, source.value)) return
      context.report({ node: source, messageId: 'crossing', data: { from: folderOf(path), specifier: source.value } })
    }
    const checkNames = () => {
      if (gameOf(path) || REGISTRY.test(path) || path.startsWith('src-shared/messages/')) return
      const named = new RegExp(GAMES.join('|'), 'i').exec(context.sourceCode.text)
      const loc = named && context.sourceCode.getLocFromIndex(named.index)
      if (loc) context.report({ loc, messageId: 'naming', data: { game: named[0] } })
    }
    return {
      Program: checkNames,
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check,
    }
  },
}
