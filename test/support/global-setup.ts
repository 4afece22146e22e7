import { ensureBuild } from '../../scripts/setup/build.js'
import { ensureDisplayServer } from '../../scripts/setup/display.js'

/** Vitest calls this only when a run includes tests of the built app. */
export default function setUp() {
  ensureBuild()
  ensureDisplayServer()
}
