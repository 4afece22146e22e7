import { createContext } from 'svelte'
import type { OpenChallenge } from '@shared/games/sokoban/race'
import type { LevelView } from '../play/level-view.svelte'

/** Shows a challenge in place of the level in play. */
export const [getShowChallenge, setShowChallenge] = createContext<(challenge: OpenChallenge) => void>()

export const [getChallengeView, setChallengeView] = createContext<LevelView>()
