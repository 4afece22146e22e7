// An import that ends in `?assembly` names an AssemblyScript entry file, and gives its WebAssembly in Base64.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, renameSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { ensure } from './lock.js'
import { fromRoot, ROOT } from './paths.js'
import { runStep } from './processes.js'

export const ASSEMBLY_SUFFIX = '?assembly'
const FLAGS = [
  '-O3',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--noAssert',
  '--uncheckedBehavior',
  'always',
  '--disableWarning',
  '112',
]

/** For Vite and Vitest. */
export const assemblyPlugin = {
  name: 'assembly',
  enforce: /** @type {const} */ ('pre'),
  /** @param {string} id */
  load: (id) => (id.endsWith(ASSEMBLY_SUFFIX) ? assemblyModule(id.slice(0, -ASSEMBLY_SUFFIX.length)) : undefined),
}

/**
 * Compiles unless these sources have been compiled before.
 * @param {string} entry
 * @returns {string} a JavaScript module
 */
export function assemblyModule(entry) {
  const sources = [...FLAGS, ...sourcesOf(entry).values()].join('\n')
  const binary = fromRoot(`out/assembly/${createHash('sha256').update(sources).digest('hex').slice(0, 16)}.wasm`)
  ensure(
    binary,
    () => existsSync(binary),
    () => {
      const compiler = fromRoot('node_modules/assemblyscript/bin/asc.js')
      runStep(process.execPath, [compiler, relative(ROOT, entry), '--outFile', `${binary}.part`, ...FLAGS])
      renameSync(`${binary}.part`, binary)
    },
  )
  return `export default '${readFileSync(binary, 'base64')}'`
}

/**
 * The text of a file and of all that it imports, by path.
 * @param {string} file
 * @param {Map<string, string>} sources
 */
function sourcesOf(file, sources = new Map()) {
  if (sources.has(file)) return sources
  const text = readFileSync(file, 'utf8')
  sources.set(file, text)
  for (const [, path] of text.matchAll(/ from '(\.[^']*)'/g)) sourcesOf(join(dirname(file), `${path}.ts`), sources)
  return sources
}
