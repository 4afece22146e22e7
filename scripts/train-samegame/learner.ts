import type { Random } from '../../src-main/games/lib/random'
import { instantiate, Network, type NetworkExports } from '../../src-main/games/samegame/engine/network/network'
import { COUNT_ROWS, OUTPUT_ROWS, POOLING_ROWS, UNITS } from '../../src-main/games/samegame/engine/network/shape'
import binary from './assembly/index.ts?assembly'
import type { Example } from './search-tree'

const REMEMBERED_EXAMPLES = 150_000
const BATCH_SIZE = 512

interface LearnerExports extends NetworkExports {
  lesson: WebAssembly.Global
  backpropagate(columns: number): void
  descend(rate: number): void
}

/** A network that learns from examples drawn at random from the recent ones. */
export class Learner {
  private readonly assembly = instantiate<LearnerExports>(binary)
  readonly network = new Network(this.assembly)
  private readonly lesson = new Float32Array(this.assembly.memory.buffer, this.assembly.lesson.value, 8)
  private readonly remembered: Example[] = []
  private learnt = 0

  constructor(private readonly random: Random) {}

  randomise(): void {
    const { weights } = this.network
    weights.forEach((_, index) => {
      const row = Math.floor(index / UNITS)
      const scale = row < POOLING_ROWS ? 0.05 : row >= COUNT_ROWS && row < OUTPUT_ROWS ? 0.02 : 0.15
      weights[index] = scale * (2 * this.random.fraction() - 1)
    })
  }

  /** Remembers one example and learns from one. */
  learn(example: Example, rate: number): void {
    const { assembly, network, random, remembered } = this
    remembered[remembered.length < REMEMBERED_EXAMPLES ? remembered.length : random.below(remembered.length)] = example
    const { board, columns, counts, lesson } = random.pick(remembered)
    network.board.set(board)
    network.counts.set(counts)
    this.lesson.set(lesson)
    assembly.backpropagate(columns)
    if (++this.learnt % BATCH_SIZE === 0) assembly.descend(rate)
  }
}
