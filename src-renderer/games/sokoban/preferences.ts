import { FIND_PARS_SETTING } from '@shared/games/sokoban/par'
import type { Stride } from '@shared/play'
import { setting } from '../../state/settings.svelte'

/** Empty to match the pack. */
export const skinId = setting('sokoban.skin', '')
export const undoStride = setting<Stride>('sokoban.undoStride', 'step')
export const fewestMoves = setting('sokoban.fewestMoves', false)
export const warnOfDeadlocks = setting('sokoban.warnOfDeadlocks', true)
export const showDeadSquares = setting('sokoban.showDeadSquares', false)
export const showCoordinates = setting('sokoban.showCoordinates', false)
export const showMeasures = setting('sokoban.showMeasures', false)
export const copyRunLength = setting('sokoban.copyRunLength', false)
export const findPars = setting(FIND_PARS_SETTING, true)
export const stepBackUndoes = setting('sokoban.stepBackUndoes', false)
export const wheelUndoes = setting('sokoban.wheelUndoes', false)
