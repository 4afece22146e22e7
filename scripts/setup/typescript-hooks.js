// Lets Node run our TypeScript unbundled, by resolving imports as Vite does: `@shared/`, no extensions, `?raw`
// and `?assembly`.
import { readFileSync, statSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { fileURLToPath } from 'node:url'
import { ASSEMBLY_SUFFIX, assemblyModule } from './assembly.js'

const SHARED = new URL('../../src-shared/', import.meta.url).href

registerHooks({
  resolve(specifier, context, next) {
    const path = specifier.replace(/^@shared\//, SHARED)
    if (!context.parentURL?.endsWith('.ts') || !/^(\.|file:)/.test(path)) return next(specifier, context)
    const candidates = [`${path}.ts`, `${path}/index.ts`].map((name) => new URL(name, context.parentURL))
    const file = candidates.find((url) => !url.search && statSync(url, { throwIfNoEntry: false }))
    return next(file?.href ?? path, context)
  },
  load(url, context, next) {
    if (url.endsWith(ASSEMBLY_SUFFIX)) {
      return { format: 'module', source: assemblyModule(fileURLToPath(url)), shortCircuit: true }
    }
    if (!url.endsWith('?raw')) return next(url, context)
    const source = `export default ${JSON.stringify(readFileSync(new URL(url), 'utf8'))}`
    return { format: 'module', source, shortCircuit: true }
  },
})
