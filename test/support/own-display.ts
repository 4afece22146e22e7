import { afterAll } from 'vitest'
import { ensureDisplay } from '../../scripts/setup/display.js'

// Before any import reads the environment.
afterAll(await ensureDisplay())
