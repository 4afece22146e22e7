import type { Engine } from '../../contract'
import { grade } from '../coach/grading'
import { explainLoss, explainStep, ideaOf } from '../coach/reasons'
import { generate } from '../generator/generate'
import type { Position } from '../rules'
import { analyse } from './analyse'

export const engine: Engine<Position> = { generate, analyse, grade, explainLoss, explainStep, ideaOf }
