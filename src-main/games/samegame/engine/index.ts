import type { Engine } from '../../contract'
import { explainLoss, explainStep, ideaOf } from '../coach/reasons'
import { generate } from '../generator/generate'
import type { Position } from '../rules'
import { analyse } from './analyse'

export const engine: Engine<Position> = { generate, analyse, explainLoss, explainStep, ideaOf }
