import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { SokobanServices } from '../services'

export function raceHandlers({ races }: SokobanServices): Handlers<Requests['race']> {
  return {
    open: ({ session }) => races.open(session),
    thinkLonger: ({ session }) => races.thinkLonger(session),
    stop: ({ pause }) => races.stop(pause),
    challenge: ({ session, stretch }) => races.openChallenge(session, stretch),
    showLine: ({ session }) => races.showLine(session),
  }
}
