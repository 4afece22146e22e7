/** The IDs of the tables that the window has open. */
export const openTables = new Set<string>()

/** Whether a request was about a table that has been closed since, so that its failure no longer matters. */
export function namesClosedTable(request: unknown): boolean {
  return request instanceof Object && 'table' in request && !openTables.has(String(request.table))
}
