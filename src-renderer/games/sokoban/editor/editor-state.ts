import { DRAFT_SETTING, SET_ASIDE_PREFIX, type StoredDraft } from '@shared/games/sokoban/drafts'
import { onSettingsReloaded, setting, settingGroup } from '../../../state/settings.svelte'
import { Draft } from './draft.svelte'
import { DrawingTool } from './drawing-tool.svelte'
import { SetAside } from './set-aside'

// These outlive the screen, so that the history and the tool are still there after a test play.
export const setAside = new SetAside(settingGroup(SET_ASIDE_PREFIX))
export const draft = new Draft(setting<StoredDraft | undefined>(DRAFT_SETTING, undefined), setAside)
export const drawingTool = new DrawingTool(draft)
export const { selection } = drawingTool
export const marksUnused = setting('sokoban.editorMarksUnused', false)

onSettingsReloaded(() => draft.reload())
