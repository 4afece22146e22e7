/** The IDs of the sessions that the window has open. */
export const openSessions = new Set<string>()

/** Whether a request was about a session that has been closed since, so that its failure no longer matters. */
export function namesClosedSession(request: unknown): boolean {
  return request instanceof Object && 'session' in request && !openSessions.has(String(request.session))
}
