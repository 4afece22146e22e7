import type { Expander } from '../expander'
import { CODE_COUNT, COLUMN_WORDS } from '../packed'
import { MARGIN, MAX_COLUMNS, ROWS, UNITS } from './shape'

/** What `assembly/index.ts` exports. Its globals are addresses. */
export interface NetworkExports extends Record<
  'weights' | 'board' | 'counts' | 'patch' | 'outputs',
  WebAssembly.Global
> {
  memory: WebAssembly.Memory
  clearCaches(): void
  loadBoard(end: number): void
  knowsMove(key: number): number
  learnMove(key: number, start: number, end: number, patchColumns: number): void
  evaluateMove(key: number, code: number, size: number): void
}

const BOARD_WORDS = (MAX_COLUMNS + 2 * MARGIN) * COLUMN_WORDS

export function instantiate<Exports extends NetworkExports>(base64: string): Exports {
  const abort = (): never => {
    throw new Error('The network ran out of memory.')
  }
  const module = new WebAssembly.Module(Buffer.from(base64, 'base64'))
  return new WebAssembly.Instance(module, { env: { abort } }).exports as Exports
}

/** Predicts how a game will end from the boards one move on. `shape.ts` names its outputs. */
export class Network {
  readonly weights: Float32Array
  readonly board: Int32Array
  readonly counts: Int32Array
  private readonly patch: Int32Array
  private readonly outputs: Float32Array

  constructor(private readonly assembly: NetworkExports) {
    const { buffer } = assembly.memory
    this.weights = new Float32Array(buffer, assembly.weights.value, ROWS * UNITS)
    this.board = new Int32Array(buffer, assembly.board.value, BOARD_WORDS)
    this.counts = new Int32Array(buffer, assembly.counts.value, CODE_COUNT)
    this.patch = new Int32Array(buffer, assembly.patch.value, BOARD_WORDS)
    this.outputs = new Float32Array(buffer, assembly.outputs.value, 4)
  }

  /** What is cached is rounded as the first board to need it had it, so a repeatable search starts with this. */
  clearCaches(): void {
    this.assembly.clearCaches()
  }

  load(expander: Expander): void {
    this.board.set(expander.board)
    this.counts.set(expander.counts)
    this.assembly.loadBoard(expander.end)
  }

  /** For the board without the expander's current region. The next call overwrites them. */
  outputsAfter(expander: Expander): Float32Array {
    const { assembly } = this
    const key = expander.moveKey()
    if (!assembly.knowsMove(key)) {
      const columns = expander.writePatch(this.patch)
      assembly.learnMove(key, expander.first - 1, Math.min(expander.last + 2, expander.end), columns)
    }
    assembly.evaluateMove(key, expander.code, expander.size)
    return this.outputs
  }
}
